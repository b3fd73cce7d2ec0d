// The engine as plain functions of 32-bit numbers, which cost JavaScript least to call. Every limit
// fits in 32 bits. src/core.d.ts says what each function returns.
#include <array>
#include <cmath>
#include <inarow/inarow.hpp>
#include <new>
#include <utility>

namespace {

using namespace inarow;

constexpr std::size_t block_size = 1024;

// What JavaScript reads and writes in place.
std::array<std::int32_t, 3 * block_size> numbers;
std::array<Status, block_size> statuses;
std::string text;
std::vector<double> records;

int give(auto... values) {
  std::size_t count = 0;
  ((numbers[count++] = static_cast<std::int32_t>(values)), ...);
  return 1;
}

enum Failure : std::int8_t { out_of_range = -1, malformed = -2 };

// An exception becomes a negative result, with its message in `text`.
auto guarded(auto work) noexcept -> decltype(+work()) {
  try {
    return work();
  } catch (const ReadError& error) {
    text = error.what();
    give(error.position().line, error.position().column);
    return malformed;
  } catch (const std::bad_alloc&) {
    text = "out of memory";
  } catch (const std::exception& error) {
    text = error.what();
  }
  return out_of_range;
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

EXPORT std::intptr_t game_new(int rows, int cols, int players, int win_length) {
  return guarded(
      [=] { return reinterpret_cast<std::intptr_t>(new Game({rows, cols, players, win_length})); });
}
EXPORT std::intptr_t game_copy(const Game* game) {
  return guarded([=] { return reinterpret_cast<std::intptr_t>(new Game(*game)); });
}
EXPORT void game_delete(const Game* game) { delete game; }

EXPORT int game_play(Game* game, int player, int row, int col) {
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
EXPORT int game_why_refused(const Game* game, int player, int row, int col) {
  return give_text([=] { return why_refused(*game, {player, row, col}).value_or(""); });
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
EXPORT int game_equals(const Game* game, const Game* other) {
  return guarded([=] { return *game == *other; });
}
EXPORT int game_draw(const Game* game) {
  return give_text([=] { return draw_board(*game); });
}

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
    const Solution solution = solve(*game, budget_of(seconds, nodes, memory));
    const Cell cell = solution.move.value_or(Cell{-1, -1});
    give(cell.row, cell.col);
    text = to_string(solution.result);
    return static_cast<double>(solution.nodes);
  });
}

EXPORT int game_choose_move(const Game* game, double seconds, double nodes, double memory,
                            std::uint64_t seed) {
  return guarded([=] {
    return give_move(
        choose_move(*game, level_named(text), budget_of(seconds, nodes, memory), seed));
  });
}

EXPORT int text_of_status(int status, int player) {
  return give_text([=] { return status_text(static_cast<Status>(status), player); });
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
    RecordCollector collector;
    if (notation_only) {
      collector.records = read_notation(input);
    } else {
      read_games(source_of(input), {given(rows), given(cols), given(players), given(win_length)},
                 collector, [](std::string_view json) {
                   text = json;
                   return parse_json() ? std::optional(text) : std::nullopt;
                 });
    }
    const auto add = [](auto... values) { (records.push_back(static_cast<double>(values)), ...); };
    records.clear();
    for (const auto& [rules, moves] : collector.records) {
      add(rules.rows, rules.cols, rules.players, rules.win_length, moves.size());
      for (const Move& move : moves) add(move.player, move.row, move.col);
    }
    return static_cast<int>(records.size());
  });
}
EXPORT void* records_address() { return records.data(); }
EXPORT void records_free() { records = std::vector<double>(); }
