// What a table's columns hold.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "names.hpp"
#include "row.hpp"

namespace inarow::formats {

struct Layout {
  /// A column whose value stands for a whole game: a rule, or else the game's name.
  struct GameColumn {
    std::size_t column;
    std::optional<Field> rule;
  };

  std::array<std::size_t, 3> columns{0, 1, 2};  // of the player, the row and the column
  std::size_t width = 3;
  char separator = '\0';  // unknown until a header or a move
  std::vector<GameColumn> game_columns = {};
};

/// The layout that a row names, if it is a header.
std::optional<Layout> header_in(const Input& input, std::string_view text);

/// NumPy writes a header as a comment. Returns its order if that is all the comment says, and one
/// with `none` if it only hints at an unusual order.
std::optional<std::array<std::size_t, 3>> order_in_comment(std::string_view comment);

/// Whether a line could be a header, the line `n k` or a move.
bool could_begin_table(const Input& input, std::string_view line, bool has_rules);

}  // namespace inarow::formats
