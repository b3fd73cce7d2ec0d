// Games as data.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inarow/rules.hpp"

namespace inarow {

/// A game as it was written down: every attempt, legal or not.
struct Record {
  Rules rules;
  std::vector<Move> moves;

  friend bool operator==(const Record&, const Record&) = default;
};

/// Rules that may each be given or not.
struct PartialRules {
  std::optional<std::int64_t> rows = {}, cols = {}, players = {}, win_length = {};

  /// These rules, with `others` filling the gaps.
  [[nodiscard]] PartialRules over(const PartialRules& others) const;
  /// The same, as whole rules. Throws like `validate`.
  [[nodiscard]] Rules complete(const Rules& defaults = {}) const;
};

}  // namespace inarow
