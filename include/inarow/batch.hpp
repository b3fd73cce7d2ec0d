// Many moves that do not lie in memory as `Move`s.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "inarow/game.hpp"

namespace inarow {

/// Fills the start of a buffer with the next moves, and returns how many: 0 only at the end.
using MoveSource = std::function<std::size_t(std::span<Move>)>;

/// Plays all the moves, a chunk at a time, so that only their statuses take memory. `expected` is
/// their number, if it is known. If anything throws, the source included, none is played.
std::vector<Status> play_all(Game& game, const MoveSource& source, std::size_t expected = 0);

}  // namespace inarow
