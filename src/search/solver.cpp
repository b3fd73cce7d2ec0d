// Puts the answers to both questions together into a result.
#include <array>
#include <cassert>

#include "inarow/search.hpp"
#include "openings.hpp"
#include "prover.hpp"
#include "tactics.hpp"
#include "variation.hpp"

namespace inarow {
namespace search {
namespace {

bool has_lines(const Rules& rules) { return rules.win_length <= std::max(rules.rows, rules.cols); }

// Whether a line fits the board, and the player gets enough turns for one.
bool has_room_for_line(const Rules& rules, std::int64_t player) {
  return has_lines(rules) &&
         player + (rules.win_length - 1) * rules.players <= rules.rows * rules.cols;
}

// Unless it is at once. A move makes eight threats at most, which eight others can block.
bool mover_may_win(const Game& game) {
  return game.rules().players <= 8 && has_room_for_line(game.rules(), game.turn());
}

// If the second of two could win from an empty board, the first could steal the strategy.
bool others_may_win(const Game& game) {
  return (game.rules().players > 2 || game.move_count() > 0) &&
         has_room_for_line(game.rules(), game.turn() == 1 ? 2 : 1);
}

class Solver {
 public:
  Solver(const Game& game, const Arena& arena, Meter& meter)
      : game_(game),
        arena_(arena),
        meter_(meter),
        mover_may_win_(mover_may_win(game)),
        others_may_win_(others_may_win(game)),
        mover_(arena, Side::mover, memory_for(mover_may_win_)),
        others_(arena, Side::others, memory_for(others_may_win_)),
        openings_(game, memory_for(others_may_win_)) {}

  /// `likely` is the move to suggest if the search gives no reason for another.
  Solution run(Cell likely) {
    std::vector<Task> tasks;
    if (mover_may_win_) mover_.add_tasks(tasks);
    if (others_may_win_ && game_.move_count() == 0 && !arena_.whole) {
      tasks.push_back({[&](Meter& meter) { return openings_.run(meter); }, Side::others});
    } else if (others_may_win_) {
      others_.add_tasks(tasks);
    }
    const auto [wins, loses] = pursue(tasks, meter_);
    const bool is_draw =
        (wins == Answer::no || !mover_may_win_) && (loses == Answer::no || !others_may_win_);
    const Result result = wins == Answer::yes    ? Result::win
                          : loses == Answer::yes ? Result::loss
                          : is_draw              ? Result::draw
                                                 : Result::unknown;
    std::vector<Move> moves = variation_of(result, likely);
    // Even the first move of a variation may take a few nodes.
    if (!moves.empty()) return {result, moves[0].cell(), 0, false, std::move(moves)};
    const std::size_t hardest = others_.attack().hardest_reply();
    return {Result::unknown, hardest == Position::pass ? likely : arena_.cells[hardest], 0,
            result != Result::unknown || is_cut_short(wins) || is_cut_short(loses)};
  }

 private:
  [[nodiscard]] std::size_t memory_for(bool may_win) const {
    return meter_.memory() / 16 * (!may_win ? 1 : mover_may_win_ && others_may_win_ ? 7 : 13);
  }

  std::vector<Move> variation_of(Result result, Cell likely) {
    if (result == Result::unknown) return {};
    Variation variation(game_, meter_);
    const Proof* const proof = (result == Result::win ? mover_ : others_).proof();
    if (result == Result::loss && openings_.middle) {
      const auto& [cells, opening_proof] = *openings_.middle;
      variation.add(cells[0]);
      variation.follow(opening_proof, cells);
    } else if (proof != nullptr) {
      variation.follow(*proof, arena_.cells);
    } else {
      play_out(variation, result, likely);
    }
    return std::move(variation.moves);
  }

  // The winners play their wins. In a draw, each side plays what holds the other.
  void play_out(Variation& variation, Result result, Cell likely) {
    meter_.slice(meter_.nodes() + 100'000);
    std::vector<std::size_t> moves;
    if (result == Result::draw && !others_may_win_) {
      const auto first = std::find(arena_.cells.begin(), arena_.cells.end(), likely);
      moves.push_back(static_cast<std::size_t>(first - arena_.cells.begin()));
      if (!variation.add(likely)) return;
    }
    do {
      const bool is_movers_turn = std::ssize(moves) % arena_.players == 0;
      const bool asks_mover = result == Result::draw ? !is_movers_turn : result == Result::win;
      Defence* const defence = (asks_mover ? mover_ : others_).defence();
      if (defence == nullptr) return;
      const auto [answer, move, used] = defence->run(meter_, moves);
      if (is_cut_short(answer)) return;
      moves.push_back(move);
    } while (variation.add(arena_.cells[moves.back()]));
  }

  const Game& game_;
  const Arena& arena_;
  Meter& meter_;
  bool mover_may_win_, others_may_win_;
  Prover mover_, others_;
  Openings openings_;
};

// With nobody to block, any line that fits will do.
std::vector<Move> line_from(const Game& game, Cell first, Meter& meter) {
  const Rules& rules = game.rules();
  const bool across = rules.win_length <= rules.cols;
  Cell cell = across ? Cell{first.row, std::min(first.col, rules.cols - rules.win_length)}
                     : Cell{std::min(first.row, rules.rows - rules.win_length), first.col};
  Variation variation(game, meter);
  for (bool goes_on = variation.add(first); goes_on; ++(across ? cell.col : cell.row))
    goes_on = cell == first || game.owner(cell) || variation.add(cell);
  return std::move(variation.moves);
}

Solution solve_open(const Game& game, Meter& meter) {
  const Arena arena(game, Cells::capacity, meter);
  const Cell likely = arena.cells[candidate_moves(arena)[0]];
  const Move move{game.turn(), likely.row, likely.col};
  if (game.check(move) == Status::won) return {Result::win, likely, 0, false, {move}};
  if (arena.players == 1) {
    if (!has_lines(game.rules())) return {Result::draw, likely, 0, false, {move}};
    return {Result::win, likely, 0, false, line_from(game, likely, meter)};
  }
  if (!arena.complete) return {Result::unknown, likely, 0, true};
  return Solver(game, arena, meter).run(likely);
}

}  // namespace
}  // namespace search

Solution solve(const Game& game, const Budget& budget) {
  search::Meter meter(budget, 60);
  if (game.won()) return {game.rules().players == 1 ? Result::win : Result::loss};
  if (game.full()) return {Result::draw};
  Solution solution = search::solve_open(game, meter);
  solution.nodes = meter.nodes();
  return solution;
}

std::string_view to_string(Result result) {
  constexpr std::array names{"win", "draw", "loss", "unknown"};
  assert(static_cast<std::size_t>(result) < names.size());
  return names[static_cast<std::size_t>(result)];
}

}  // namespace inarow
