// Games at the problem's limits.
#pragma once

#include <cstdint>

#include "dice.hpp"
#include "inarow/record.hpp"

namespace inarow::check {

/// Marks all over the largest board. The winner's first two wait until the end for the third.
Record scattered_marks(std::int64_t k, std::int64_t winner, Dice& dice);

/// A board with hardly a free cell.
Record packed_board(Dice& dice);

/// Two unbroken lines of marks, on which the players take turns.
Record long_lines(Cell step, Cell other_step, Dice& dice);

/// For every width below the board's, two cells with the same `row * width + col`, and two with the
/// same `col * width + row`.
Record every_key_width(Dice& dice);

/// Refusals among many marks, then a win and a long tail.
Record many_refusals(Dice& dice);

/// Cells whose keys all fall into one bucket of libstdc++'s hash table.
Record one_bucket(Dice& dice);

}  // namespace inarow::check
