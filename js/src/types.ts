/** An integer of any size. */
export type Whole = number | bigint;

/** An attempt: player, row and column. Players count from 1, rows and columns from 0. */
export type Attempt = readonly Whole[];
export type Move = [player: number, row: number, col: number];
export type Cell = [row: number, col: number];

/** Triples, or one flat typed array of them, which is faster. */
export type Attempts = Iterable<Attempt> | FlatAttempts;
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

export interface Rules {
  rows: number;
  cols: number;
  players: number;
  winLength: number;
}

/** By default 3 rows, as many columns as rows, 2 players and 3 in a row. */
export type RuleOptions = { [Name in keyof Rules]?: Whole };

export interface Win {
  player: number;
  /** Both ends of the whole run: the top or left one first. */
  line: [Cell, Cell];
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

/** Whether a move with this status leaves a mark. */
export function accepted(status: number): boolean {
  return status === Status.Continues || status === Status.Won;
}
