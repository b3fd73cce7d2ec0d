// The game in words, beside the board and for screen readers.
import { accepted, Status, statusText, type Game } from "inarow";
import { element, setText } from "./dom";
import { currentTheme, drawMark, shapeName } from "./marks";
import type { Session } from "./session";
import type { Timeline } from "./timeline";

const count = (value: number): string => value.toLocaleString("en");

function turnText({ timeline: { game }, seats }: Session, thinking: boolean): string {
  if (game.win) return statusText(Status.Won, game.win.player);
  if (game.full) return "Draw: the board is full";
  if (thinking) return `Player ${game.turn} is thinking…`;
  return `Player ${game.turn} ${seats.isComputer(game.turn) ? "is paused" : "to move"}`;
}

function attemptText(timeline: Timeline): string {
  const { game, played, length } = timeline;
  const lastAttempt = timeline.attempt(played);
  if (!lastAttempt)
    return length === 0 ? "Pick a cell to begin." : `Before attempt 1 of ${count(length)}.`;
  const { move, status } = lastAttempt;
  // A refusal changed nothing, so the game can still say why.
  const reason = accepted(status) ? "" : `: ${game.whyRefused(...move)}`;
  return `${count(played)} of ${count(length)}: player ${move[0]} at (${move[1]}, ${move[2]}). ${statusText(status, move[0])}${reason}.`;
}

function drawBadge(game: Game): void {
  const badge = element<HTMLCanvasElement>("badge");
  const context = badge.getContext("2d") as CanvasRenderingContext2D;
  badge.hidden = game.full && !game.won;
  context.reset();
  context.translate(badge.width / 2, badge.height / 2);
  drawMark(context, game.win?.player ?? game.turn, game.rules.players, badge.width, currentTheme());
}

export function showPanel(session: Session, thinking: boolean): void {
  const { timeline, seats } = session;
  const { game, played, length } = timeline;
  const lastAttempt = timeline.attempt(played);
  const { rows, cols, players, winLength } = game.rules;
  const [turn, attempt] = [turnText(session, thinking), attemptText(timeline)];
  const shape = game.won || game.full ? undefined : shapeName(game.turn, players);
  setText("turn", turn);
  setText("attempt", attempt);
  setText("spoken", `${attempt} ${turn}${shape ? ` (${shape})` : ""}`);
  setText(
    "rules",
    [
      `${count(rows)} × ${count(cols)}`,
      `${count(players)} player${players === 1 ? "" : "s"}`,
      `${count(winLength)} in a row`,
      seats.text && `computer: ${seats.text}`,
    ]
      .filter(Boolean)
      .map((part) => part.replaceAll(" ", "\u00a0"))
      .join(" · "),
  );
  element("attempt").classList.toggle(
    "refused",
    lastAttempt !== undefined && !accepted(lastAttempt.status),
  );
  Object.assign(element("slider"), { max: length, value: played, ariaValueText: attempt });
  drawBadge(game);

  // Not `disabled`, which would take the keyboard's focus away.
  const usable = {
    undo: game.moveCount > 0,
    back: played > 0,
    redo: !timeline.atEnd,
    forward: !timeline.atEnd,
    hint: !thinking && !game.won && !game.full,
    last: game.moveCount > 0,
  };
  for (const [id, isUsable] of Object.entries(usable)) element(id).ariaDisabled = String(!isUsable);
}
