// A game while it is being read: its fields, in any order, and its moves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "inarow/detail/block.hpp"
#include "input.hpp"
#include "names.hpp"

namespace inarow::formats {

class Draft {
 public:
  struct Fields : std::array<std::optional<std::int64_t>, field_names.size()> {
    auto& operator[](Field field) { return data()[static_cast<std::size_t>(field)]; }
  };

  Draft(Input& text, const PartialRules& given, GameSink& sink)
      : input(text), options(given), sink_(sink) {
    std::ignore = options.complete();  // bad options throw before the text can be blamed
  }

  /// Fails at `offset` if the value is out of range, or the field has another.
  void set(Field field, std::int64_t value, std::size_t offset);
  /// Whether these fields and the options leave no rule open.
  [[nodiscard]] bool has_rules(const Fields& some) const;

  void add(std::int64_t player, std::int64_t row, std::int64_t col) {
    // One long stride spares copies, and costs nothing until the pages are touched.
    if (moves_.size() == 1024) moves_.reserve(std::size_t{1} << 19);
    Move& move = moves_.emplace_back();
    move.player = player;
    move.row = row;
    move.col = col;
  }

  /// Notes text that is not read. The win length is the one rule with a default, so a game may not
  /// fall back on it beside a mention of another. `looks_back` if it is about the last game.
  void pass_over(std::size_t from, std::size_t to, bool looks_back = false);
  /// Fails if such a mention stands against the game that began last.
  void settle_mention();

  /// These pass the game on. A missing field is reported at the input's mark.
  void begin();
  void pass_moves();
  void end();
  void deliver();

  Input& input;
  const PartialRules& options;
  Fields fields;

 private:
  void report_overrides(const PartialRules& written, const Rules& rules);

  GameSink& sink_;
  std::vector<Move, detail::BlockAllocator<Move>> moves_;
  std::optional<Position> mention_;
  std::optional<std::int64_t> stated_win_length_;  // of the game that began last
};

}  // namespace inarow::formats
