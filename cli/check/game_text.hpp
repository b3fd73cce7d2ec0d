// A game and its statuses, as solutions and people get them.
#pragma once

#include <inarow/record.hpp>
#include <string>
#include <vector>

namespace cli {

/// `n k`, the number of moves, and a move a line.
std::string program_input(const inarow::Record& game);

/// `(n, k, [[player, row, col], ...])`
std::string notation_of(const inarow::Record& game);

std::vector<std::string> expected_statuses(const inarow::Record& game);

}  // namespace cli
