import { chooseMove, Game } from "inarow";
import type { Question } from "./computer";

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  const game = new Game(data.rules);
  game.playAll(data.moves);
  postMessage(chooseMove(game, { level: data.level, seed: Date.now() })?.slice(1));
  game.dispose();
});
