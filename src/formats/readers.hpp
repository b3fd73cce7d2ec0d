// The reader of each format, and the tests for where a game begins.
#pragma once

#include <cstddef>

#include "draft.hpp"
#include "preamble.hpp"

namespace inarow::formats {

/// Reads to the end of the input.
void read_games_in_prose(Draft& draft, bool takes_json);

/// Reads one game, or one array of games.
void read_json(Draft& draft);

/// Reads one game.
void read_notation(Draft& draft);
/// The field of `name =` at this offset.
std::optional<Field> assigned_field(Input& input, std::size_t offset);
/// Whether assignments that begin at this offset lead to `moves = [`.
bool assigns_moves(Input& input, std::size_t offset, bool on_this_line);

/// Reads from the first move to the end of the input.
void read_table(Draft& draft, Preamble preamble);

}  // namespace inarow::formats
