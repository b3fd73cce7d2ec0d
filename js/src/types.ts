/** An integer of any size. */
export type Whole = number | bigint;

/** A whole number within 2^53 - 1 of 0, or a text of 1 to 256 bytes in UTF-8. */
export type PlayerId = Whole | string;

/** How many players there are, or their IDs in turn order. */
export type Players = Whole | readonly PlayerId[];

/** What a game with these players calls each. */
export type Player<P> = P extends readonly (infer Id)[]
  ? Id extends string
    ? Id
    : number
  : number;

/** An attempt: player, row and column. Players count from 1, rows and columns from 0. */
export type Attempt = readonly Whole[];
export type Move<P = number> = [player: Player<P>, row: number, col: number];
export type Cell = [row: number, col: number];

/** Triples, which may begin with an ID, or one flat typed array of them, which is faster. */
export type Attempts = Iterable<readonly PlayerId[]> | FlatAttempts;
export type FlatAttempts =
  | Int8Array
  | Uint8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float32Array
  | Float64Array
  | BigInt64Array
  | BigUint64Array;

export interface Rules<P = number> {
  rows: number;
  cols: number;
  players: P extends Whole ? number : readonly Player<P>[];
  winLength: number;
}

/** By default 3 rows, as many columns as rows, 2 players and 3 in a row. */
export interface RuleOptions<P = number> {
  rows?: Whole;
  cols?: Whole;
  // With the constraint here and not on `P`, a count of 2 is a `number` and not a `2`.
  players?: Whole | (P & readonly PlayerId[]);
  winLength?: Whole;
}

export interface Win<P = number> {
  player: Player<P>;
  /** Both ends of the whole run: the top or left one first. */
  line: [Cell, Cell];
}

/** A game as plain data, which JSON keeps whole. */
export interface State<P = number> {
  rules: Rules<P>;
  /** Nobody's once the game is over. */
  turn: Player<P> | null;
  outcome: "playing" | "won" | "drawn";
  winner: Player<P> | null;
  line: [Cell, Cell] | null;
  /** In the order of play. */
  marks: Move<P>[];
}

/** A game as it was written down: every attempt, legal or not. */
export interface GameRecord<P = number> {
  rules: Rules<P>;
  moves: Move<P>[];
}

/** What became of an attempt. Only the first two leave a mark. */
export const Status = Object.freeze({
  Continues: 0,
  Won: 1,
  GameOver: 2,
  UnknownPlayer: 3,
  OutOfTurn: 4,
  OffBoard: 5,
  CellTaken: 6,
} as const);
export type Status = (typeof Status)[keyof typeof Status];

const statusNames = Object.keys(Status) as (keyof typeof Status)[];

/** Such as "OutOfTurn". */
export function statusName(status: number): keyof typeof Status {
  if (!Number.isInteger(status) || !(status in statusNames))
    throw new RangeError("expected a Status");
  return statusNames[status];
}

/** Whether a move with this status leaves a mark. */
export function accepted(status: number): boolean {
  return status === Status.Continues || status === Status.Won;
}
