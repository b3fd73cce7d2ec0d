// The solver beside a plain alpha-beta, on empty boards with two players and four in a row.
#include <fmt/format.h>

#include <cstdlib>
#include <inarow/search.hpp>

#include "bitboard.hpp"
#include "timing.hpp"

namespace bench {
namespace {

using inarow::Result;

// Negamax with a transposition table of 400 MB, or 25 MB where clearing more would cost more than
// it saves. It takes a win in one, and tries the middle of the board first.
class AlphaBeta {
 public:
  AlphaBeta(const inarow::Rules& rules, double most_seconds)
      : layout_(rules),
        deadline_(Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                     std::chrono::duration<double>(most_seconds))),
        table_bits_(rules.rows * rules.cols <= 20 ? 20 : 24),
        table_(std::size_t{1} << table_bits_) {
    for (std::uint64_t rest = layout_.all(); rest != 0; rest &= rest - 1)
      order_.push_back(rest & -rest);
    std::ranges::stable_sort(order_, {}, [&](std::uint64_t bit) {
      const auto [row, col] = layout_.cell(bit);
      return std::hypot(2 * row + 1 - rules.rows, 2 * col + 1 - rules.cols);
    });
  }

  Result solve() {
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
    for (std::uint64_t rest = free; rest != 0; rest &= rest - 1) {
      if (layout_.has_line(mine | (rest & -rest))) return 1;
    }
    Entry& slot =
        table_[(mine * 0x9e3779b97f4a7c15 + theirs * 0xc2b2ae3d27d4eb4f) >> (64 - table_bits_)];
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
    Result peer = Result::unknown;
    const double ours = race({[&] { solution = inarow::solve(inarow::Game(rules)); }}, 5)[0];
    const double theirs =
        race({[&] { peer = AlphaBeta(rules, cap).solve(); }}, rows * cols <= 20 ? 5 : 1)[0];
    if (solution.result == Result::unknown ||
        (peer != Result::unknown && peer != solution.result)) {
      fmt::print(stderr, "The two sides disagree on {} x {}.\n", rows, cols);
      return EXIT_FAILURE;
    }
    const char* const bound = peer == Result::unknown ? "over " : "";
    fmt::print("| {} x {} | {} | {} | {:.2f} | {}{:.0f} | {}{:.0f}x |\n", rows, cols,
               to_string(solution.result), solution.nodes, ours * 1e3, bound, theirs * 1e3, bound,
               theirs / ours);
  }
}
