// Writes a game as JSON.
#pragma once

#include <span>
#include <string>

#include "inarow/rules.hpp"

namespace inarow {

/// One line of JSON, without a line end.
[[nodiscard]] std::string to_json(const Rules& rules, std::span<const Move> moves);

}  // namespace inarow
