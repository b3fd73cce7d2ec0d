#include "won_games.hpp"

#include <algorithm>
#include <optional>

#include "script.hpp"

namespace inarow::check {
namespace {

std::vector<Cell> cells_of(const WinPlan& plan) {
  std::vector<Cell> cells{plan.last};
  for (const Run& run : plan.runs) {
    for (std::int64_t times = -run.before; times <= run.after; ++times) {
      if (times != 0) cells.push_back(moved(plan.last, run.step, times));
    }
  }
  return cells;
}

// Nothing if a player is left without a quiet cell.
std::optional<Record> try_plan(const WinPlan& plan, Dice& dice) {
  Script script(plan.n, plan.k, dice);
  const std::vector<Cell> line = cells_of(plan);
  script.plan_win(plan.winner, line);

  std::vector<std::optional<Cell>> rounds(line.begin() + 1, line.end());
  rounds.resize(rounds.size() + static_cast<std::size_t>(plan.spare_rounds));
  dice.shuffle(rounds);
  rounds.emplace_back(plan.last);
  for (const std::optional<Cell>& cell : rounds) {
    while (script.game().turn() != plan.winner) {
      // Neither may take a cell of the line from the winner, nor give it early.
      const Cell target = line[dice.index(line.size())];
      const std::int64_t player = dice.pick({script.game().turn(), plan.winner});
      if (dice.one_in(2)) script.attempt_if_refused({player, target.row, target.col});
      if (!script.mark_near(plan.last)) return std::nullopt;
    }
    if (cell) {
      script.refuse_some(*cell);
      script.play(*cell);
    } else if (!script.mark_near(plan.last)) {
      return std::nullopt;
    }
  }
  script.play_on(dice.pick<std::size_t>({0, 1, 3, 6, 20}));
  return script.finish();
}

}  // namespace

Record won_game(const WinPlan& plan, Dice& dice) {
  for (;;) {
    if (auto record = try_plan(plan, dice)) return std::move(*record);
  }
}

Cell last_mark_in_corner(Run run, Cell corner, std::int64_t n) {
  const auto fit = [&](std::int64_t at, std::int64_t step) {
    const std::int64_t first = -run.before * step, last = run.after * step;
    return std::clamp(at, -std::min(first, last), n - 1 - std::max(first, last));
  };
  return {fit(corner.row, run.step.row), fit(corner.col, run.step.col)};
}

}  // namespace inarow::check
