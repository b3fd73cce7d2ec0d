// Writes a game as JSON.
#pragma once

#include <span>
#include <string>

#include "inarow/record.hpp"

namespace inarow {

/// One line of JSON, without a line end.
[[nodiscard]] std::string to_json(const Rules& rules, std::span<const Move> moves);
[[nodiscard]] std::string to_json(const NamedRecord& record);
/// The list of moves alone.
[[nodiscard]] std::string moves_to_json(std::span<const Move> moves, const PlayerIds& ids = {});

}  // namespace inarow
