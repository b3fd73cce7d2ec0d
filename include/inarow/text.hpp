// Statuses in words.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inarow/game.hpp"

namespace inarow {

/// "Continue", "2 won", "Game Over" or "Invalid move".
[[nodiscard]] std::string status_text(Status status, std::int64_t player);

/// The problem's answer: `k` players on an `n` x `n` board, three in a row.
[[nodiscard]] std::vector<std::string> process_moves(std::int64_t n, std::int64_t k,
                                                     std::span<const Move> moves);

/// Why `move` got `status`, or the line that it made, given the game just after the attempt.
/// Empty for `Status::continues`.
[[nodiscard]] std::string explain(const Game& game, Move move, Status status);

/// Why `play` would refuse this move, or nothing if it would not.
[[nodiscard]] std::optional<std::string> why_refused(const Game& game, Move move);

/// "(row, col)"
[[nodiscard]] std::string to_string(Cell cell);

}  // namespace inarow
