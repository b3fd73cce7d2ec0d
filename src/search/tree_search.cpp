#include "tree_search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

#include "tactics.hpp"

namespace inarow::search {
namespace {

class Tree {
 public:
  Tree(const Arena& arena, Random& random, std::size_t memory)
      : tactics_(arena),
        random_(random),
        most_nodes_(std::max<std::size_t>(memory / 3 / sizeof(Node), 128)),
        nodes_(1) {
    expand(0, tactics_.start());
  }

  void grow() {
    PlayoutState position = tactics_.start();
    path_.assign(1, 0);
    while (Tactics::wins(position) == 0 && position.free != 0) {
      const std::size_t at = path_.back();
      if (nodes_[at].children == 0) {
        if (nodes_[at].visits < visits_to_expand || nodes_.size() + 64 > most_nodes_) break;
        expand(at, position);
      }
      path_.push_back(select(nodes_[at]));
      tactics_.play(position, nodes_[path_.back()].cell);
    }
    const std::size_t winner = play_out(position);
    const std::size_t seats = tactics_.seats();
    std::size_t seat = seats - 1;  // who moved into the node
    for (const std::size_t at : path_) {
      nodes_[at].visits += 1;
      nodes_[at].reward += winner == seat     ? 1
                           : winner == nobody ? 1 / static_cast<float>(seats)
                                              : 0;
      seat = seat + 1 == seats ? 0 : seat + 1;
    }
  }

  [[nodiscard]] std::vector<std::size_t> ranking() const {
    std::vector<Node> children(nodes_.begin() + 1, nodes_.begin() + 1 + nodes_[0].children);
    std::stable_sort(children.begin(), children.end(), [](const Node& left, const Node& right) {
      return left.visits + left.reward + left.prior > right.visits + right.reward + right.prior;
    });
    std::vector<std::size_t> cells;
    cells.reserve(children.size());
    for (const Node& child : children) cells.push_back(child.cell);
    return cells;
  }

 private:
  static constexpr std::size_t nobody = most_seats;
  static constexpr float visits_to_expand = 4;

  struct Node {
    float visits = 0, reward = 0, prior = 0;
    std::uint32_t first_child = 0;
    std::uint8_t children = 0, cell = 0;
  };

  // Counting on rivals to block a threat that is not the next player's loses games: they often have
  // nothing to gain by it, or miss it.
  [[nodiscard]] std::uint64_t likely_moves(const PlayoutState& position) const {
    return tactics_.candidates(position, position.seat == 0 ? tactics_.seats() - 1 : 1);
  }

  void expand(std::size_t at, const PlayoutState& position) {
    const CellSet<1> moves{{likely_moves(position)}};
    const Tactics::Scores scores =
        moves.has_several() ? tactics_.promise(position) : Tactics::Scores{};
    const auto weight = [&](std::size_t cell) {
      return scores[cell] * std::sqrt(scores[cell]) + 1e-6F;
    };
    float total = 0;
    moves.for_each([&](std::size_t cell) { total += weight(cell); });
    nodes_[at].first_child = static_cast<std::uint32_t>(nodes_.size());
    nodes_[at].children = static_cast<std::uint8_t>(moves.size());
    moves.for_each([&](std::size_t cell) {
      nodes_.push_back({.prior = weight(cell) / total, .cell = static_cast<std::uint8_t>(cell)});
    });
  }

  // A child's mean reward, plus a bonus for promise that fades as it is tried.
  [[nodiscard]] std::size_t select(const Node& parent) const {
    assert(parent.children > 0);
    const float curiosity = 1.5F * std::sqrt(parent.visits + 1);
    const float fair_share = 1 / static_cast<float>(tactics_.seats());
    std::size_t best = parent.first_child;
    float best_value = -1;
    for (std::size_t at = parent.first_child; at < parent.first_child + parent.children; ++at) {
      const Node& child = nodes_[at];
      const float value =
          (child.reward + fair_share + curiosity * child.prior) / (child.visits + 1);
      if (value > best_value) {
        best_value = value;
        best = at;
      }
    }
    return best;
  }

  // Random play that takes wins and makes most blocks. Returns the winner's seat.
  std::size_t play_out(PlayoutState& position) {
    while (position.free != 0) {
      if (Tactics::wins(position) != 0) return position.seat;
      const std::uint64_t moves = likely_moves(position);
      const bool overlooks = moves != position.free && position.seat != 0 && random_.below(5) == 0;
      tactics_.play(position, any_of(overlooks ? position.free : moves));
    }
    return nobody;
  }

  std::size_t any_of(std::uint64_t cells) {
    for (std::size_t skip = random_.below(static_cast<std::size_t>(std::popcount(cells))); skip > 0;
         --skip)
      cells &= cells - 1;
    return static_cast<std::size_t>(std::countr_zero(cells));
  }

  Tactics tactics_;
  Random& random_;
  std::size_t most_nodes_;
  std::vector<Node> nodes_;
  std::vector<std::size_t> path_;
};

}  // namespace

std::vector<std::size_t> rank_by_playouts(const Arena& arena, std::uint64_t playouts,
                                          Random& random, Meter& meter) {
  Tree tree(arena, random, meter.memory());
  for (; playouts > 0 && meter.tick(); --playouts) tree.grow();
  return tree.ranking();
}

}  // namespace inarow::search
