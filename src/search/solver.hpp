// Puts the provers' answers together into a result.
#pragma once

#include <optional>
#include <span>

#include "arena.hpp"
#include "inarow/search.hpp"
#include "meter.hpp"

namespace inarow::search {

/// The solution has no move if the search gives no reason to prefer one. Among moves that are
/// equally good it takes the first of `preferred`.
Solution prove(const Survey& survey, const Arena<1>& arena, std::span<const Cell> preferred,
               Meter& meter);

/// The move that wins in fewest moves, if there is one and the meter lasts.
std::optional<Cell> soonest_win(const Arena<1>& arena, std::span<const Cell> preferred,
                                Meter& meter);

}  // namespace inarow::search
