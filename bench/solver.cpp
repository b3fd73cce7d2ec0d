// The solver on empty boards: beside a plain alpha-beta on small ones, and alone on the rest.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <inarow/search.hpp>
#include <vector>

#include "bitboard.hpp"
#include "timing.hpp"

namespace bench {
namespace {

using inarow::Result;

// Negamax with a transposition table of 400 MB, or 25 MB on boards that need no more. It takes a
// win in one, blocks a threat, gives up against two, and tries the middle of the board first.
class AlphaBeta {
 public:
  explicit AlphaBeta(const inarow::Rules& rules)
      : layout_(rules),
        table_bits_(rules.rows * rules.cols <= 20 ? 20 : 24),
        table_(std::size_t{1} << table_bits_) {
    for (std::uint64_t rest = layout_.all(); rest != 0; rest &= rest - 1)
      order_.push_back(lowest_bit(rest));
    std::ranges::stable_sort(order_, {}, [&](std::uint64_t bit) {
      const auto [row, col] = layout_.cell(bit);
      return std::hypot(2 * row + 1 - rules.rows, 2 * col + 1 - rules.cols);
    });
  }

  Result solve(double most_seconds) {
    deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                   std::chrono::duration<double>(most_seconds));
    const int value = search(0, 0, -1, 1);
    return out_of_time_ ? Result::unknown
           : value > 0  ? Result::win
           : value < 0  ? Result::loss
                        : Result::draw;
  }

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    std::uint64_t mine = 0, theirs = 0;
    int lower = -1, upper = 1;
  };

  int search(std::uint64_t mine, std::uint64_t theirs, int alpha, int beta) {
    if (++nodes_ % 4096 == 0) out_of_time_ = Clock::now() > deadline_;
    const std::uint64_t free = layout_.all() & ~(mine | theirs);
    if (free == 0 || out_of_time_) return 0;
    if (layout_.winning_cells(mine, free) != 0) return 1;
    if (const std::uint64_t threats = layout_.winning_cells(theirs, free); threats != 0) {
      // One move blocks only one.
      return std::has_single_bit(threats) ? -search(theirs, mine | threats, -beta, -alpha) : -1;
    }
    Entry& slot = table_[static_cast<std::size_t>(
        (mine * 0x9e3779b97f4a7c15 + theirs * 0xc2b2ae3d27d4eb4f) >> (64 - table_bits_))];
    Entry known = slot.mine == mine && slot.theirs == theirs ? slot : Entry{mine, theirs};
    if (known.lower >= beta || known.lower == known.upper) return known.lower;
    if (known.upper <= alpha) return known.upper;
    alpha = std::max(alpha, known.lower);
    beta = std::min(beta, known.upper);

    int best = -1;
    for (const std::uint64_t bit : order_) {
      if ((free & bit) != 0)
        best = std::max(best, -search(theirs, mine | bit, -beta, -std::max(alpha, best)));
      if (best >= beta) break;
    }
    if (best > alpha) known.lower = best;
    if (best < beta) known.upper = best;
    slot = known;
    return best;
  }

  BitLayout layout_;
  Clock::time_point deadline_;
  int table_bits_;
  std::vector<Entry> table_;
  std::vector<std::uint64_t> order_;
  std::uint64_t nodes_ = 0;
  bool out_of_time_ = false;
};

struct Timed {
  Result result = Result::unknown;
  double seconds = 0;
};

// The median of several rounds. Each has a fresh table, which is made and freed outside the timer.
Timed time_peer(const inarow::Rules& rules, double most_seconds, std::size_t rounds) {
  std::vector<Timed> runs(rounds);
  for (Timed& run : runs) {
    AlphaBeta peer(rules);
    run.seconds = seconds_of([&] { run.result = peer.solve(most_seconds); });
  }
  std::ranges::sort(runs, {}, &Timed::seconds);
  return runs[rounds / 2];
}

// One row for a family of games, with its slowest.
bool reaches(const char* name, const std::vector<inarow::Rules>& family, Result expected) {
  double slowest = 0;
  for (const inarow::Rules& rules : family) {
    Result result = Result::unknown;
    slowest = std::max(slowest, seconds_of([&] {
                         result = inarow::solve(inarow::Game(rules), {.seconds = 300}).result;
                       }));
    if (result == expected) continue;
    fmt::print(stderr, "{} x {} with {} players gave {}.\n", rules.rows, rules.cols, rules.players,
               to_string(result));
    return false;
  }
  fmt::print("| {} | {} | {} | {:.3f} |\n", name, family.size(), to_string(expected), slowest);
  std::fflush(stdout);
  return true;
}

bool reaches_all() {
  constexpr std::int64_t huge = 1'000'000'000;
  std::vector<inarow::Rules> large, small, fours{{1000, 1000, 2, 4}, {huge, huge, 2, 4}};
  for (const std::int64_t players : {3, 4, 5, 6, 7, 8, 9, 16, 17, 100, 1000, 100'000})
    large.insert(large.end(), {{1000, 1000, players, 3}, {huge, huge, players, 3}});
  for (std::int64_t side = 7; side <= 15; ++side) {
    for (std::int64_t players = 3; players <= 8; ++players)
      small.push_back({side, side, players, 3});
  }
  for (std::int64_t side = 9; side <= 40; ++side) fours.push_back({side, side, 2, 4});
  fmt::print("\n| Games | How many | Result | Slowest, s |\n| --- | --: | --- | --: |\n");
  return reaches("three in a row, 3 to 100,000 players, sides 1,000 and 10^9", large,
                 Result::loss) &&
         reaches("three in a row, 3 to 8 players, sides 7 to 15", small, Result::loss) &&
         reaches("four in a row, sides 9 to 40, 1,000 and 10^9", fours, Result::win) &&
         reaches("four in a row, 4 x 8", {{4, 8, 2, 4}}, Result::draw) &&
         reaches("four in a row, 4 x 9", {{4, 9, 2, 4}}, Result::win) &&
         reaches("five in a row, 7 x 6", {{7, 6, 2, 5}}, Result::draw) &&
         reaches("five in a row, 7 x 7", {{7, 7, 2, 5}}, Result::draw) &&
         reaches("five in a row, 8 x 7", {{8, 7, 2, 5}}, Result::draw);
}

}  // namespace
}  // namespace bench

int main() {
  using namespace bench;
  constexpr double cap = 60;
  fmt::print(
      "\n| Board | Result | Nodes | Solver, ms | Alpha-beta, ms | Ratio |\n| --- | --- | --: | --: "
      "| --: | --: |\n");
  for (const auto [rows, cols] : {inarow::Cell{4, 4}, {5, 4}, {5, 5}, {6, 5}}) {
    const inarow::Rules rules{rows, cols, 2, 4};
    inarow::Solution solution;
    const double ours = race({[&] { solution = inarow::solve(inarow::Game(rules)); }}, 5)[0];
    const auto [peer, theirs] = time_peer(rules, cap, rows * cols <= 20 ? 5 : 1);
    if (solution.result == Result::unknown ||
        (peer != Result::unknown && peer != solution.result)) {
      fmt::print(stderr, "The two sides disagree on {} x {}.\n", rows, cols);
      return EXIT_FAILURE;
    }
    const char* const bound = peer == Result::unknown ? "over " : "";
    fmt::print("| {} x {} | {} | {} | {:.2f} | {}{:.2f} | {}{:.0f}x |\n", rows, cols,
               to_string(solution.result), solution.nodes, ours * 1e3, bound, theirs * 1e3, bound,
               theirs / ours);
  }
  return reaches_all() ? EXIT_SUCCESS : EXIT_FAILURE;
}
