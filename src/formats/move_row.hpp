// One row of a table as a move, or the reason why it is none.
#pragma once

#include <string_view>

#include "draft.hpp"
#include "header.hpp"

namespace inarow::formats {

class MoveRow : public Row {
 public:
  MoveRow(const Draft& draft, Layout& layout)
      : input_(draft.input), ids_(draft.options.ids), layout_(layout) {}

  /// Notes in the layout which separator the row has. Throws ReadError. With IDs, the player is
  /// left to `id`.
  Move read(std::string_view text);

  [[nodiscard]] PlayerId id() const;

  /// Whether a row is a move by a player with an ID, whatever else it may look like.
  bool has_known_id(std::string_view text);

  /// Whether a row that begins with `#` has the look of a move, even of a mistyped one.
  bool resembles_move(std::string_view text);

 private:
  /// Splits the row by whichever separator makes it a move.
  bool split_to_fit(std::string_view text);
  /// Splits the row, and returns how many of a move's three numbers it has.
  std::size_t parts_with(std::string_view text, char with);

  const Input& input_;
  const PlayerIds& ids_;
  Layout& layout_;
  std::array<std::int64_t, 3> parts_{};
};

}  // namespace inarow::formats
