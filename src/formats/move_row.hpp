// One row of a table as a move, or the reason why it is none.
#pragma once

#include <string_view>

#include "header.hpp"

namespace inarow::formats {

class MoveRow : public Row {
 public:
  MoveRow(const Input& input, Layout& layout) : input_(input), layout_(layout) {}

  /// Notes in the layout which separator the row has. Throws ReadError.
  Move read(std::string_view text);

  /// Whether a row that begins with `#` has the look of a move, even of a mistyped one.
  bool resembles_move(std::string_view text);

 private:
  /// Splits the row, and returns how many of a move's three numbers it has.
  std::size_t parts_with(std::string_view text, char with);

  const Input& input_;
  Layout& layout_;
};

}  // namespace inarow::formats
