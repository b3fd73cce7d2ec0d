// Chooses the board that suits the rules.
#pragma once

#include <variant>

#include "inarow/detail/dense_board.hpp"
#include "inarow/detail/long_line_board.hpp"
#include "inarow/detail/sparse_board.hpp"

namespace inarow::detail {

using AnyBoard = std::variant<DenseBoard, SparseBoard, LongLineBoard>;

inline AnyBoard board_for(const Rules& rules) {
  if (DenseBoard::fits(rules)) return DenseBoard(rules);
  if (rules.win_length <= LongLineBoard::long_run) return SparseBoard(rules);
  return LongLineBoard(rules);
}

/// As std::visit, which some libraries turn into a call through a table.
INAROW_ALWAYS_INLINE decltype(auto) with_board(auto& any, auto action) {
  if (auto* const board = std::get_if<DenseBoard>(&any)) return action(*board);
  if (auto* const board = std::get_if<SparseBoard>(&any)) return action(*board);
  return action(std::get<LongLineBoard>(any));
}

}  // namespace inarow::detail
