// The solver and the computer player.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "inarow/game.hpp"

namespace inarow {

/// A search ends at whichever limit comes first. With neither, the solver takes up to 60 seconds
/// and the computer player up to one. A limit of nodes alone makes the answer repeatable.
/// Without one, a search may use up to 16 cores.
struct Budget {
  std::optional<double> seconds = {};
  std::optional<std::uint64_t> nodes = {};
  /// For the tables of the search, in bytes.
  std::size_t memory = std::size_t{256} << 20;
  /// Called about 50 times a second with the nodes so far, on the caller's thread. Returning false
  /// ends the search.
  std::function<bool(std::uint64_t)> keep_going = {};
};

enum class Result : std::uint8_t { win, draw, loss, unknown };

struct Solution {
  Result result = Result::unknown;
  /// It keeps the result, or is the best so far. Nothing if the game has ended.
  std::optional<Cell> move = {};
  std::uint64_t nodes = 0;
  /// The result is `unknown` for want of budget, and not because no proof fits the solver's limits.
  bool cut_short = false;
  /// A proved result played out, from `move` to the end of the game. Empty for `unknown`.
  std::vector<Move> variation = {};
};

/// What the player to move can force against all the others together, for whom any line of theirs
/// is a win. Any result but `unknown` is proved. Throws std::invalid_argument for a negative time.
[[nodiscard]] Solution solve(const Game& game, const Budget& budget = {});

enum class Level : std::uint8_t { easy, normal, best };

/// A legal move, on the assumption that each player plays for themselves. Nothing if the game has
/// ended.
[[nodiscard]] std::optional<Move> choose_move(const Game& game, Level level = Level::best,
                                              const Budget& budget = {}, std::uint64_t seed = 0);

/// "win", "draw", "loss" or "unknown".
[[nodiscard]] std::string_view to_string(Result result);

/// From "easy", "normal" or "best". Throws std::invalid_argument.
[[nodiscard]] Level level_named(std::string_view name);

}  // namespace inarow
