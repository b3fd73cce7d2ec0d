// Games as data.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inarow/player_ids.hpp"
#include "inarow/rules.hpp"

namespace inarow {

/// A game as it was written down: every attempt, legal or not.
struct Record {
  Rules rules;
  std::vector<Move> moves;

  friend bool operator==(const Record&, const Record&) = default;
};

/// The same with its players' IDs, if it has any. Its moves name seats.
struct NamedRecord : Record {
  PlayerIds ids = {};
  /// IDs that attempts name and the list lacks. They have the seats -1, -2 and so on.
  std::vector<PlayerId> strangers = {};

  [[nodiscard]] PlayerId id_of(std::int64_t seat) const {
    return seat < 0 && !ids.empty() ? strangers.at(static_cast<std::size_t>(-1 - seat))
                                    : ids.id_of(seat);
  }

  friend bool operator==(const NamedRecord&, const NamedRecord&) = default;
};

/// Rules that may each be given or not.
struct PartialRules {
  std::optional<std::int64_t> rows = {}, cols = {}, players = {}, win_length = {};
  /// If there are any, they give the number of players.
  PlayerIds ids = {};

  /// These rules, with `others` filling the gaps.
  [[nodiscard]] PartialRules over(const PartialRules& others) const;
  /// The same, as whole rules. Throws like `validate`.
  [[nodiscard]] Rules complete(const Rules& defaults = {}) const;
};

}  // namespace inarow
