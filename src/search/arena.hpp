// The search's view of a position: some free cells, and every open line through them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "cell_set.hpp"
#include "focus.hpp"

namespace inarow::search {

/// Unless an arena is the whole board, it leaves out the lines that need more marks than this.
inline constexpr std::size_t most_need = 48;

struct OpenLine {
  Cells cells;        // those of its free cells that are in the arena
  std::int64_t seat;  // or `anyone`
  int need;           // all of its free cells
  bool sticks_out;    // some of them are not in the arena
  std::size_t direction;
};

struct Arena {
  /// Takes up to `size` cells. On an empty board they lie around `centre`, or else the middle.
  Arena(const Game& game, std::size_t size, Meter& meter, std::optional<Cell> centre = {});

  /// Whether the seat gets this many moves before the board is full.
  [[nodiscard]] bool has_time_for(std::int64_t seat, std::int64_t moves) const {
    return seat + (moves - 1) * players < moves_left;
  }

  std::int64_t players, win_length;
  std::int64_t moves_left;  // the free cells of the whole board
  std::vector<Cell> cells;
  /// Lane by lane, and in order along each.
  std::vector<OpenLine> lines;
  /// No line of the seat that avoids the arena needs fewer marks.
  std::array<std::int64_t, most_seats> need_elsewhere{};
  /// On an empty board, the first moves that a turn or a mirror maps onto another.
  Cells mirror_images;
  /// There is no free cell outside.
  bool whole = false;
  /// If not, the time ran out before every line was seen, and nothing can be proved.
  bool complete = false;
};

}  // namespace inarow::search
