// The parts of a finding in words, for both kinds of report. All results are safe to print.
#pragma once

#include <inarow/draw.hpp>
#include <string>
#include <string_view>

#include "finding.hpp"

namespace cli {

/// Such as "wrong answer".
std::string_view name_of(Verdict verdict);

/// The last lines of a solution's text, each with its line end.
std::string printable_lines(std::string_view text);

/// Whether the games are too long to show.
bool is_long(const Failure& failure);

/// Writes the games to a new temporary file, as the solution takes them. Returns its name, or else
/// the reason in brackets.
std::string save_games(const Finding& finding, const Failure& failure);

/// The first place where a wrong answer differs, and why the engine says what it says.
std::string difference_in(const Failure& failure);

/// The board at that place. Empty if the difference concerns no attempt.
std::string board_at_difference(const Failure& failure, const inarow::View& view);

/// As a Python literal.
std::string literal_of(const Item& item);

}  // namespace cli
