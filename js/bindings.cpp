// The engine as plain functions of 32-bit numbers, which cost JavaScript least to call. Every limit
// fits in 32 bits. src/core.d.ts says what each function returns.
#include <algorithm>
#include <array>
#include <cmath>
#include <inarow/inarow.hpp>
#include <new>
#include <utility>

namespace {

using namespace inarow;

constexpr std::size_t block_size = 1024;

struct Match : Game {
  PlayerIds ids;
};

// What JavaScript reads and writes in place.
std::array<std::int32_t, 3 * block_size> numbers;
std::array<Status, block_size> statuses;
std::array<char, PlayerIds::longest + 4> id_text;  // with room to show that an ID is too long
std::string text;
std::vector<PlayerId> ids_to_come;
std::vector<NamedRecord> records;
std::vector<Move> variation;

int give(auto... values) {
  std::size_t count = 0;
  ((numbers[count++] = static_cast<std::int32_t>(values)), ...);
  return 1;
}

enum Failure : std::int8_t { out_of_range = -1, malformed = -2, out_of_memory = -3 };

// An exception becomes a negative result, with its message in `text`.
auto guarded(auto work) noexcept -> decltype(+work()) {
  try {
    try {
      return work();
    } catch (const ReadError& error) {
      text = error.what();
      give(error.position().line, error.position().column);
      return malformed;
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::exception& error) {
      text = error.what();
      return out_of_range;
    }
  } catch (const std::bad_alloc&) {
    return out_of_memory;
  }
}

int give_move(const std::optional<Move>& move) {
  return move ? give(move->player, move->row, move->col) : 0;
}

int give_text(auto make) {
  return guarded([&] {
    text = make();
    return 0;
  });
}

// NaN stands for an ID that is in the text.
double give_id(const PlayerId& id) {
  if (const auto* const number = std::get_if<std::int64_t>(&id))
    return static_cast<double>(*number);
  text = std::get<std::string>(id);
  return NAN;
}

PlayerIds take_ids() {
  return ids_to_come.empty() ? PlayerIds() : PlayerIds(std::exchange(ids_to_come, {}));
}

std::int64_t whole(double number) {
  return static_cast<std::int64_t>(std::clamp(number, -1e18, 1e18));
}

// NaN stands for a limit that was not given.
Budget budget_of(double seconds, double nodes, double memory) {
  Budget budget;
  if (!std::isnan(seconds)) budget.seconds = seconds;
  if (!std::isnan(nodes)) budget.nodes = static_cast<std::uint64_t>(std::min(nodes, 1e18));
  if (!std::isnan(memory)) budget.memory = static_cast<std::size_t>(std::min(memory, 1e9));
  return budget;
}

}  // namespace

// Emscripten exports whatever is marked as used.
#define EXPORT extern "C" [[gnu::used]]

EXPORT std::size_t block_length() { return block_size; }
EXPORT void* numbers_address() { return numbers.data(); }
EXPORT void* statuses_address() { return statuses.data(); }
EXPORT void* text_address() { return text.data(); }
EXPORT std::size_t text_size() { return text.size(); }
EXPORT int text_resize(std::size_t size) {
  return give_text([=] { return std::string(size, ' '); });
}

EXPORT void* id_text_address() { return id_text.data(); }
EXPORT std::size_t id_text_room() { return id_text.size(); }

// Whether a stretch of memory this long could still be had.
EXPORT int has_room(std::size_t bytes) {
  return guarded([=] {
    void* volatile block = operator new(bytes);
    operator delete(block);
    return 0;
  });
}

EXPORT void ids_clear() { ids_to_come.clear(); }
EXPORT int ids_add(double number) {
  return guarded([=] {
    ids_to_come.push_back(std::isnan(number) ? PlayerId(text) : whole(number));
    return 0;
  });
}

EXPORT std::intptr_t game_new(int rows, int cols, int players, int win_length) {
  return guarded([=] {
    PlayerIds ids = take_ids();
    return reinterpret_cast<std::intptr_t>(
        new Match{Game({rows, cols, players, win_length}), std::move(ids)});
  });
}
EXPORT std::intptr_t game_copy(const Match* game) {
  return guarded([=] { return reinterpret_cast<std::intptr_t>(new Match(*game)); });
}
EXPORT void game_delete(const Match* game) { delete game; }

EXPORT int game_seat_of_number(const Match* game, double id) {
  return guarded([=] { return static_cast<int>(game->ids.seat_of(whole(id))); });
}
EXPORT int game_seat_of_text(const Match* game, std::size_t size) {
  return static_cast<int>(game->ids.seat_of({id_text.data(), size}));
}

EXPORT INAROW_FLATTEN int game_play(Game* game, int player, int row, int col) {
  return guarded([=] { return static_cast<int>(game->play({player, row, col})); });
}

EXPORT int game_play_block(Game* game, std::size_t count, std::size_t later) {
  return guarded([=] {
    static std::array<Move, block_size> moves;
    for (std::size_t i = 0; i < count; ++i)
      moves[i] = {numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]};
    game->play({moves.data(), count}, {statuses.data(), count}, later);
    return 0;
  });
}

EXPORT int game_reserve(Game* game, std::size_t marks) {
  return guarded([=] {
    game->reserve(marks);
    return 0;
  });
}

EXPORT int game_check(const Game* game, int player, int row, int col) {
  return static_cast<int>(game->check({player, row, col}));
}
EXPORT int game_why_refused(const Match* game, int player, int row, int col) {
  return give_text([=] { return why_refused(*game, {player, row, col}, game->ids).value_or(""); });
}
EXPORT int game_undo(Game* game) { return give_move(game->undo()); }
EXPORT int game_turn(const Game* game) { return static_cast<int>(game->turn()); }
EXPORT int game_owner(const Game* game, int row, int col) {
  return static_cast<int>(game->owner({row, col}).value_or(0));
}
EXPORT bool game_won(const Game* game) { return game->won(); }
EXPORT bool game_full(const Game* game) { return game->full(); }
EXPORT std::size_t game_move_count(const Game* game) { return game->move_count(); }
EXPORT int game_move(const Game* game, std::size_t index) {
  return guarded([=] { return give_move(game->move(index)); });
}
EXPORT int game_equals(const Match* game, const Match* other) {
  return guarded([=] { return game->ids == other->ids && *game == *other; });
}
EXPORT int game_draw(const Match* game) {
  return give_text([=] { return draw_board(*game, {}, game->ids); });
}
EXPORT int game_outcome(const Game* game) {
  return give_text([=] { return outcome_of(*game); });
}
EXPORT int game_to_json(const Match* game) {
  return give_text([=] { return to_json({{game->rules(), game->history()}, game->ids}); });
}
EXPORT bool game_over(const Game* game) { return game->over(); }
EXPORT int game_last_move(const Game* game) { return give_move(game->last_move()); }

EXPORT int game_win(const Game* game) {
  const auto win = game->win();
  return win ? give(win->player, win->line.first.row, win->line.first.col, win->line.last.row,
                    win->line.last.col)
             : 0;
}

EXPORT int game_next_free_cell(const Game* game, int row, int col) {
  const auto cell = game->next_free_cell({row, col});
  return cell ? give(cell->row, cell->col) : 0;
}

EXPORT double game_solve(const Game* game, double seconds, double nodes, double memory) {
  return guarded([=] {
    Solution solution = solve(*game, budget_of(seconds, nodes, memory));
    const Cell cell = solution.move.value_or(Cell{-1, -1});
    give(cell.row, cell.col, solution.cut_short, solution.variation.size());
    variation = std::move(solution.variation);
    text = to_string(solution.result);
    return static_cast<double>(solution.nodes);
  });
}

EXPORT int variation_move(std::size_t index) { return give_move(variation[index]); }

EXPORT int game_choose_move(const Game* game, double seconds, double nodes, double memory,
                            std::uint64_t seed) {
  return guarded([=] {
    return give_move(
        choose_move(*game, level_named(text), budget_of(seconds, nodes, memory), seed));
  });
}

EXPORT int text_of_status(int status) {
  return give_text([=] { return status_text(static_cast<Status>(status), ""); });
}

EXPORT double text_to_whole() {
  const auto value = whole_number(text);
  return value ? static_cast<double>(*value) : NAN;
}

// In imports.js. Parses the text, and leaves there its value if that is a string.
extern "C" bool parse_json();

// A rule of 0 is not given.
EXPORT int read_records(bool notation_only, int rows, int cols, int players, int win_length) {
  return guarded([=] {
    const std::string input = std::exchange(text, {});
    const auto given = [](int rule) {
      return rule != 0 ? std::optional<std::int64_t>(rule) : std::nullopt;
    };
    const PartialRules options{given(rows), given(cols), given(players), given(win_length),
                               take_ids()};
    const auto parse = [](std::string_view json) {
      text = json;
      return parse_json() ? std::optional(text) : std::nullopt;
    };
    RecordCollector collector;
    if (notation_only) {
      read_notation(source_of(input), options, collector, parse);
    } else {
      read_games(source_of(input), options, collector, parse);
    }
    records = std::move(collector.records);
    return static_cast<int>(records.size());
  });
}
EXPORT void records_free() { records = std::vector<NamedRecord>(); }

EXPORT const Move* record_moves(std::size_t index) {
  const auto& [rows, cols, players, win_length] = records[index].rules;
  give(rows, cols, players, win_length, records[index].moves.size(), records[index].ids.size());
  return records[index].moves.data();
}
EXPORT double record_id(std::size_t index, int seat) { return give_id(records[index].id_of(seat)); }

EXPORT int record_replay(std::size_t index, Match* game) {
  return guarded([=] {
    *game = {replay(records[index].rules, records[index].moves, records[index].ids),
             records[index].ids};
    return 0;
  });
}
