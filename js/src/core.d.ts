// What bindings.cpp exports. A negative result is a failure, with its message in the text. Where a
// result is called Found, 1 means that the answer is in the numbers, and 0 that there is none.

type Address = number;
type Found = number;
/** 0, with the answer in the text. */
type Text = number;
type Attempt<Result> = (game: Address, player: number, row: number, col: number) => Result;

export interface Core {
  HEAPU8: Uint8Array;
  _block_length(): number;
  _numbers_address(): Address;
  _statuses_address(): Address;
  _text_address(): Address;
  _text_size(): number;
  _text_resize(size: number): Text;
  _id_text_address(): Address;
  _id_text_room(): number;
  _has_room(bytes: number): number;
  /** The IDs added since are those of the next new game, or the next text read. */
  _ids_clear(): void;
  /** NaN adds the text. */
  _ids_add(id: number): number;
  _game_seat_of_number(game: Address, id: number): number;
  /** Of this many bytes of the ID text. */
  _game_seat_of_text(game: Address, size: number): number;
  _game_new(rows: number, cols: number, players: number, winLength: number): Address;
  _game_copy(game: Address): Address;
  _game_delete(game: Address): void;
  _game_play: Attempt<number>;
  /** Plays the moves in the numbers, and writes the statuses. */
  _game_play_block(game: Address, count: number, later: number): number;
  _game_reserve(game: Address, marks: number): number;
  _game_check: Attempt<number>;
  _game_why_refused: Attempt<Text>;
  _game_undo(game: Address): Found;
  _game_turn(game: Address): number;
  _game_owner(game: Address, row: number, col: number): number;
  _game_won(game: Address): number;
  _game_full(game: Address): number;
  _game_move_count(game: Address): number;
  _game_move(game: Address, index: number): Found;
  _game_equals(game: Address, other: Address): number;
  _game_draw(game: Address): Text;
  _game_outcome(game: Address): Text;
  _game_to_json(game: Address): Text;
  _game_over(game: Address): number;
  _game_last_move(game: Address): Found;
  _game_win(game: Address): Found;
  _game_next_free_cell(game: Address, row: number, col: number): Found;
  /** Returns the nodes. The result is in the text, and in the numbers the cell or -1, and `cut_short`. */
  _game_solve(game: Address, seconds: number, nodes: number, memory: number): number;
  _variation_move(index: number): Found;
  /** The level is in the text. */
  _game_choose_move(
    game: Address,
    seconds: number,
    nodes: number,
    memory: number,
    seed: bigint,
  ): Found;
  /** For a win, what follows the name. */
  _text_of_status(status: number): Text;
  /** NaN if the text is no whole number. */
  _text_to_whole(): number;
  /** Returns their count. Malformed text leaves its line and column in the numbers. */
  _read_records(notationOnly: boolean, ...rules: number[]): number;
  /** Of 64-bit numbers. The four rules, and the counts of moves and of IDs, are in the numbers. */
  _record_moves(index: number): Address;
  /** NaN if the ID is in the text. */
  _record_id(index: number, seat: number): number;
  _record_replay(index: number, game: Address): number;
  _records_free(): void;
  /** Called by the reader. */
  parseJson?: () => boolean;
}

export default function createCore(hooks: { onRuntimeInitialized(this: Core): void }): unknown;
