// What the rules ask of a board. A board knows marks and lines, but not turns or edges.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "inarow/rules.hpp"

namespace inarow::detail {

/// Marks are placed in turn, and none after one that completes a line.
template <class B>
concept Board = requires(B board, const B seen, const typename B::Site site, Move move, Cell cell,
                         std::size_t count) {
  // A site is a move, with whatever the board can work out ahead. Any attempt has one, legal or
  // not. It is valid until the board grows.
  { seen.locate(move) } -> std::same_as<typename B::Site>;

  // The two questions, each in expected constant time. The first needs a cell on the board.
  // The second needs a free one, and the player whose turn it is.
  { seen.taken(site) } -> std::same_as<bool>;
  { seen.completes_line(site) } -> std::same_as<bool>;

  // Placing needs room. Only `reserve` allocates, and if that fails the board is as it was.
  { seen.has_room() } -> std::same_as<bool>;
  board.reserve(count);
  board.place(site);
  board.remove_last(site);

  // The marks, by their order and by their cell.
  { seen.size() } -> std::same_as<std::size_t>;
  { seen.cell(count) } -> std::same_as<Cell>;
  { seen.owner(cell) } -> std::same_as<std::optional<std::int64_t>>;
};

}  // namespace inarow::detail
