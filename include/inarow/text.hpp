// Statuses in words. Players are given by seat, and named by their IDs just as those are, so a
// terminal needs `printable`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inarow/game.hpp"
#include "inarow/player_ids.hpp"

namespace inarow {

/// "Continue", "2 won", "Game Over" or "Invalid move".
[[nodiscard]] std::string status_text(Status status, std::int64_t player,
                                      const PlayerIds& ids = {});
[[nodiscard]] std::string status_text(Status status, std::string_view player);

/// The problem's answer: `k` players on an `n` x `n` board, three in a row.
[[nodiscard]] std::vector<std::string> process_moves(std::int64_t n, std::int64_t k,
                                                     std::span<const Move> moves);

/// Why `move` got `status`, or the line that it made, given the game just after the attempt.
/// Empty for `Status::continues`.
[[nodiscard]] std::string explain(const Game& game, Move move, Status status,
                                  const PlayerIds& ids = {});

/// Why `play` would refuse this move, or nothing if it would not.
[[nodiscard]] std::optional<std::string> why_refused(const Game& game, Move move,
                                                     const PlayerIds& ids = {});

/// "playing", "won" or "drawn".
[[nodiscard]] std::string_view outcome_of(const Game& game);

/// The game that these moves make. Throws std::invalid_argument, with its reason, if one is
/// refused.
[[nodiscard]] Game replay(const Rules& rules, std::span<const Move> moves,
                          const PlayerIds& ids = {});

/// "(row, col)"
[[nodiscard]] std::string to_string(Cell cell);

}  // namespace inarow
