// A game while it is being read, and where finished games go.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inarow/read.hpp"
#include "input.hpp"

namespace inarow::formats {

enum class Field : std::uint8_t { n, rows, cols, k, win_length, moves };

inline constexpr std::array<std::string_view, 6> field_names{"n", "rows",       "cols",
                                                             "k", "win_length", "moves"};
inline constexpr std::array<std::string_view, 3> move_parts{"the player", "the row", "the column"};

inline std::string whole_number_for(std::string_view name) {
  return "a whole number for " + std::string(name);
}

std::optional<Field> field_named(std::string_view name);

/// Fails at `offset` unless `value` is in range for a rule.
void check_rule(Field field, std::int64_t value, const Input& input, std::size_t offset);

/// Fields come in any order, so the moves are kept until the game is whole.
class Draft {
 public:
  [[nodiscard]] bool has(Field field) const {
    return fields_[static_cast<std::size_t>(field)].has_value();
  }

  /// The offset tells where to report a field that is repeated or out of range.
  void set(Field field, std::int64_t value, const Input& input, std::size_t offset);
  void start_moves(const Input& input, std::size_t offset) { set(Field::moves, 1, input, offset); }

  void add(std::int64_t player, std::int64_t row, std::int64_t col) {
    // One long stride spares copies, and costs nothing until the pages are touched.
    if (moves_.size() == 1024) moves_.reserve(std::size_t{1} << 19);
    Move& move = moves_.emplace_back();
    move.player = player;
    move.row = row;
    move.col = col;
  }

  /// Passes the game on and starts a new one, or fails at `offset` if something is missing.
  void deliver(const PartialRules& options, GameSink& sink, const Input& input, std::size_t offset);

 private:
  std::array<std::optional<std::int64_t>, field_names.size()> fields_;
  std::vector<Move> moves_;
};

class Collector final : public GameSink {
 public:
  void begin(const Rules& rules) override { records.push_back({rules, {}}); }
  void moves(std::span<const Move> moves) override {
    records.back().moves.insert(records.back().moves.end(), moves.begin(), moves.end());
  }
  void end() override {}

  std::vector<Record> records;
};

}  // namespace inarow::formats
