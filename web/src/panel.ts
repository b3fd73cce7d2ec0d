// The game in words, beside the board and for screen readers.
import { accepted, statusText } from "inarow";
import { element, setShown, setText } from "./dom";
import { currentTheme, drawMark, shapeName } from "./marks";
import type { Move } from "./players";
import { computerMoves, type Session } from "./session";
import type { Timeline } from "./timeline";
import {
  cellOf,
  cellText,
  count,
  counted,
  phrases,
  playerName,
  playerTitle,
  rulesPhrases,
  whoPlaysText,
  whyUnwinnable,
  winText,
} from "./words";

/** What the computer is doing about its turn. */
export type Activity = "idle" | "thinking" | "failing";

function turnText(session: Session, activity: Activity): string {
  const { game, players } = session.timeline;
  if (game.win) return winText(session, game.win.player);
  if (game.full) return "Draw";
  if (activity === "failing") return "The computer could not start";
  const name = playerTitle(game.turn);
  if (activity === "thinking") return `${name} is thinking…`;
  return `${name} ${session.seats.isComputer(players.seatOf(game.turn)) ? "is paused" : "to move"}`;
}

const moveText = (move: Move): string => `${playerName(move[0])} at ${cellText(cellOf(move))}`;

function attemptText(timeline: Timeline): string {
  const { game, played, length } = timeline;
  const shown = timeline.attempt(played);
  if (!shown)
    return length === 0 ? "Pick a cell to begin." : `Before attempt 1 of ${count(length)}.`;
  const { move, status } = shown;
  // A refusal changed nothing, so the game can still say why.
  const detail = !accepted(status)
    ? `: ${game.whyRefused(...move)}`
    : game.win
      ? `: line from ${game.win.line.map(cellText).join(" to ")}`
      : "";
  return `${count(played)} of ${count(length)}: ${moveText(move)}. ${statusText(status, move[0])}${detail}.`;
}

function summaryText(moves: Move[]): string {
  if (moves.length < 2) return "";
  const named = moves.slice(0, 5).map(moveText).join(", ");
  const rest = moves.length > 5 ? ` and ${count(moves.length - 5)} more` : "";
  return `The computer made ${count(moves.length)} moves: ${named}${rest}.`;
}

function drawBadge({ game, players }: Timeline): void {
  const badge = element<HTMLCanvasElement>("badge");
  const context = badge.getContext("2d") as CanvasRenderingContext2D;
  badge.hidden = game.full && !game.won;
  context.reset();
  context.translate(badge.width / 2, badge.height / 2);
  drawMark(context, game.win?.player ?? game.turn, players, badge.width, currentTheme());
}

export function setupText(session: Session): string {
  return phrases(...rulesPhrases(session.timeline.game.rules), whoPlaysText(session));
}

export function showPanel(session: Session, activity: Activity): void {
  const { timeline } = session;
  const { game, players, played, length, refusals, winningAttempt } = timeline;
  const [turn, attempt] = [turnText(session, activity), attemptText(timeline)];
  const summary = activity === "idle" ? summaryText(computerMoves(session)) : "";
  const shape = game.over ? undefined : shapeName(game.turn, players);
  const shown = timeline.attempt(played);
  const texts = {
    turn,
    attempt,
    summary,
    rules: setupText(session),
    name: session.name,
    warning: whyUnwinnable(game.rules) ?? "",
    refusals: refusals === 0 ? "No refusals" : counted(refusals, "refusal"),
    spoken: `${summary} ${attempt} ${turn}${shape ? ` (${shape})` : ""}`,
  };
  for (const [id, text] of Object.entries(texts)) setText(id, text);
  element("attempt").classList.toggle("fault", shown !== undefined && !accepted(shown.status));
  Object.assign(element("slider"), { max: length, value: played, ariaValueText: attempt });
  drawBadge(timeline);

  // Play again takes the place of Hint.
  setShown("again", game.over);
  setShown("hint", !game.over);
  // Not `disabled`, which would take the keyboard's focus away.
  const usable = {
    undo: game.moveCount > 0,
    redo: !timeline.atEnd,
    hint: activity === "idle" && !game.over,
    "last-move": game.moveCount > 0,
    first: length > 0 && played !== 1,
    back: played > 0,
    forward: !timeline.atEnd,
    last: !timeline.atEnd,
    "previous-refusal": timeline.findRefusal(-1) !== undefined,
    "next-refusal": timeline.findRefusal(1) !== undefined,
    winning: winningAttempt !== undefined,
    "go-attempt": length > 0,
  };
  for (const [id, isUsable] of Object.entries(usable)) element(id).ariaDisabled = String(!isUsable);
}
