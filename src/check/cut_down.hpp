// Makes a game small while it still shows a fault.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "inarow/record.hpp"

namespace inarow::check {

/// Nothing if a game shows no fault. Otherwise, how many of its attempts that seems to take.
using FaultTest = std::function<std::optional<std::size_t>(const Record&)>;

/// Leaves out attempts, players, rows and columns of a square game. The result is `game` itself, or
/// one in which `test` has found the fault. `keep_going` is asked before each test.
[[nodiscard]] Record cut_down(Record game, const FaultTest& test,
                              const std::function<bool()>& keep_going);

}  // namespace inarow::check
