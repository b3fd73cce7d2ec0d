// A game while it is being read: its fields, in any order, and its moves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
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

  Draft(Input& text, PartialRules given, GameSink& sink, JsonParser parser);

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

  /// Whether a list is the players' IDs depends on the rest of the game, so both wait for
  /// `deliver`.
  void list_players(std::vector<PlayerId> ids, std::size_t offset);
  void name_next_player(std::string id, std::size_t offset);
  [[nodiscard]] bool has_list() const { return !listed_.empty(); }
  /// In the game that has begun.
  std::int64_t seat_for(const PlayerId& id);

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
  PartialRules options;
  JsonParser parse_json;
  Fields fields;
  Fields shared;  // from the top of the text, for all its games

 private:
  PlayerIds own_ids();
  void report_overrides(const PartialRules& written, const Rules& rules);

  GameSink& sink_;
  std::vector<Move, detail::BlockAllocator<Move>> moves_;
  std::vector<PlayerId> listed_;
  std::vector<std::pair<std::size_t, std::string>> named_;  // moves, by index, whose player is text
  Position listed_at_, first_named_at_;
  PlayerIds ids_;
  std::optional<Position> mention_;
  std::optional<std::int64_t> stated_win_length_;  // of the game that began last
};

}  // namespace inarow::formats
