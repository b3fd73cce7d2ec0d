// Numbers and rules, as people type them into a form.
import { Game, readWholeNumber, type Players, type RuleOptions } from "inarow";
import { messageOf } from "./dom";
import type { Form } from "./form";
import { count } from "./words";

function wholeNumber(text: string): number | undefined {
  const isGrouped = /^\d{1,3}([,\s]\d{3})+$/.test(text);
  return readWholeNumber(isGrouped ? text.replaceAll(/\D/g, "") : text);
}

function numberIn(form: Form, name: string): number {
  const value = wholeNumber(form.text(name));
  if (value === undefined) throw form.errorAt(name, "must be a whole number, such as 12 or 10^9");
  return value;
}

export function numberWithin(form: Form, name: string, least: number, most: number): number {
  const value = numberIn(form, name);
  if (value >= least && value <= most) return value;
  throw form.errorAt(name, `must be from ${count(least)} to ${count(most)}`);
}

// The engine knows the limits. Its message begins with its own name for the rule.
function check(form: Form, name: string, value: Players): void {
  try {
    new Game({ [name]: value }).dispose();
  } catch (error) {
    const limits = /must be from .*/.exec(messageOf(error))?.[0];
    const complaint = limits?.replaceAll(/\d+/g, (digits) => count(Number(digits)));
    throw form.errorAt(name, complaint ?? `cannot be used: ${messageOf(error)}`);
  }
}

export function ruleIn(form: Form, name: keyof RuleOptions): number {
  const value = numberIn(form, name);
  check(form, name, value);
  return value;
}

/** A number of players, or their IDs with commas or else spaces between. */
export function playersIn(form: Form): Players {
  const text = form.text("players");
  // "101,102" is a list, but "100,000" a number.
  const isList = text.includes(",") ? !/^[1-9].*,0\d\d/.test(text) : /^\p{L}/u.test(text);
  if (!isList) return ruleIn(form, "players");
  const ids = text.split(text.includes(",") ? "," : /\s+/).map((id) => id.trim());
  const players = ids.map((id) => (/^(0|-?[1-9]\d{0,14})$/.test(id) ? Number(id) : id));
  check(form, "players", players);
  return players;
}
