// One reader for each format. Each reads to the end of its input.
#pragma once

#include <cstddef>

#include "inarow/read.hpp"
#include "input.hpp"

namespace inarow::formats {

void read_json(Input& input, const PartialRules& options, GameSink& sink);
void read_notation(Input& input, const PartialRules& options, GameSink& sink);
void read_table(Input& input, const PartialRules& options, GameSink& sink);

/// Whether a game in the problem's notation, or its label `Input:`, begins at this offset.
bool starts_notation(Input& input, std::size_t offset);

/// Whether a heading such as `Example 1:` begins at this offset.
bool starts_heading(Input& input, std::size_t offset);

}  // namespace inarow::formats
