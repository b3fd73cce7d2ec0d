// Games as data: the problem's notation in, JSON out. Nothing here needs another library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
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

/// Both count from 1. Columns count characters.
struct Position {
  std::uint64_t line = 1, column = 1;
};

/// Malformed input. `what()` is "line:column: expected ...", and is safe to print.
class ReadError : public std::runtime_error {
 public:
  ReadError(Position position, const std::string& message);
  [[nodiscard]] Position position() const { return position_; }

 private:
  Position position_;
};

/// Every game in a text in the problem's notation. `options` override the text's rules.
[[nodiscard]] std::vector<Record> read_notation(std::string_view text,
                                                const PartialRules& options = {});

/// The value of `12`, `-3`, `12.0`, `1.2e3`, `1_000`, `10^9`, `10**9 - 1` and the like, or nothing
/// if the text is no whole number. Values past 64 bits become the nearest that fits, which is out
/// of range under any rules.
[[nodiscard]] std::optional<std::int64_t> whole_number(std::string_view text);

/// One line of JSON, without a line end.
[[nodiscard]] std::string to_json(const Rules& rules, std::span<const Move> moves);

/// A text made safe for a terminal: control characters and bytes that are not UTF-8 are escaped.
[[nodiscard]] std::string printable(std::string_view text);

/// The same in quotes, and shortened if it is long.
[[nodiscard]] std::string quoted_excerpt(std::string_view text);

}  // namespace inarow
