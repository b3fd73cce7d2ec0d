// Chooses the board that suits the rules.
#pragma once

#include <variant>

#include "inarow/detail/dense_board.hpp"
#include "inarow/detail/sparse_board.hpp"

namespace inarow::detail {

using AnyBoard = std::variant<DenseBoard, SparseBoard>;

inline AnyBoard board_for(const Rules& rules) {
  if (DenseBoard::fits(rules)) return DenseBoard(rules);
  return SparseBoard(rules);
}

/// As std::visit, which some libraries turn into a call through a table.
INAROW_ALWAYS_INLINE decltype(auto) with_board(auto& any, auto action) {
  if (auto* const board = std::get_if<DenseBoard>(&any)) return action(*board);
  return action(std::get<SparseBoard>(any));
}

}  // namespace inarow::detail
