// Short games full of marks that a faulty solution takes for a line, or for one cell.
#pragma once

#include <cstdint>

#include "dice.hpp"
#include "inarow/record.hpp"

namespace inarow::check {

/// Fills a small board without a line, then tries every cell again.
Record full_board(std::int64_t n, std::int64_t k, Dice& dice);

/// Crowds marks into the corners and the middle, and wins with some of them at the end.
Record crowded_corners(std::int64_t n, std::int64_t k, Dice& dice);

Record only_refusals(std::int64_t n, std::int64_t k, Dice& dice);

/// Threes that leave the board at one edge and come back at the other. `n` is at least 256.
Record wrapping_lines(std::int64_t n, Dice& dice);

/// Cells that share a key of `row * width + col`, for round widths and after overflow.
Record colliding_keys(std::int64_t n, Dice& dice);

/// Cells such as (1, 23), (12, 3) and (23, 1).
Record joined_digits(std::int64_t n, Dice& dice);

/// Threes that belong to two players whose numbers are `gap` apart. `gap` is at least half of `k`.
Record twin_players(std::int64_t k, std::int64_t gap, Dice& dice);

}  // namespace inarow::check
