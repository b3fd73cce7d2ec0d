// The computer player: how each level spends its budget.
#include <algorithm>
#include <stdexcept>

#include "inarow/search.hpp"
#include "solver.hpp"
#include "tactics.hpp"
#include "tree_search.hpp"

namespace inarow {
namespace search {
namespace {

// Playouts rank the moves, and then proofs overrule them.
Cell best_of_two(const Survey& survey, const Arena<1>& arena, Random& random, Meter& meter) {
  meter.allow(0.25);
  const std::vector<Cell> ranking =
      rank_by_playouts(arena, 20 * arena.cells.size() * arena.cells.size(), random, meter);
  meter.allow(1);
  const Solution solution = prove(survey, arena, ranking, meter);
  const Cell move = solution.move.value_or(ranking[0]);
  if (solution.result != Result::win) return move;
  meter.allow(1);
  return soonest_win(arena, ranking, meter).value_or(move);
}

// Only a win against everyone is worth proving. For the rest, opponents are rivals, not allies.
Cell best_of_many(const Arena<1>& arena, Random& random, Meter& meter) {
  meter.allow(0.05);
  if (const auto win = soonest_win(arena, {}, meter)) return *win;
  meter.allow(1);
  return rank_by_playouts(arena, 200 * arena.cells.size() * arena.cells.size(), random, meter)[0];
}

Cell choose_cell(const Game& game, Level level, Random random, Meter& meter) {
  const Survey survey(game);
  const Arena<1> arena(survey);
  const std::vector<Cell> candidates = candidate_moves(arena);
  if (game.check({game.turn(), candidates[0].row, candidates[0].col}) == Status::won)
    return candidates[0];
  if (level == Level::easy) {
    const bool overlooks = random.below(3) == 0;
    const std::vector<Cell>& cells = overlooks ? arena.cells : candidates;
    return cells[random.below(std::min<std::size_t>(cells.size(), 12))];
  }
  // Playouts say nothing if the arena is full before the player's turn comes round often enough.
  if (candidates.size() == 1 || arena.players == 1 || arena.players > most_seats)
    return candidates[0];
  if (level == Level::normal) return rank_by_playouts(arena, 60, random, meter)[0];
  return arena.players == 2 ? best_of_two(survey, arena, random, meter)
                            : best_of_many(arena, random, meter);
}

}  // namespace
}  // namespace search

std::optional<Move> choose_move(const Game& game, Level level, const Budget& budget,
                                std::uint64_t seed) {
  search::Meter meter(budget, 0.95);  // with the tables freed, still within a second
  if (game.over()) return std::nullopt;
  const Cell cell = search::choose_cell(
      game, level, search::Random(seed ^ std::uint64_t{game.move_count()} << 32), meter);
  return Move{game.turn(), cell.row, cell.col};
}

Level level_named(std::string_view name) {
  if (name == "easy") return Level::easy;
  if (name == "normal") return Level::normal;
  if (name == "best") return Level::best;
  throw std::invalid_argument("level must be easy, normal or best");
}

}  // namespace inarow
