// One row of a table, split into cells.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace inarow::formats {

/// Stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

struct Row {
  /// Views of the row's text, without padding or quotes.
  std::vector<std::string_view> cells;
  char separator = blanks;
  /// A quoted cell goes on past the end of the text.
  bool open_quote = false;

  /// Splits `text`. From cell number `first_comment` on, a `#` begins a comment. Empty cells after
  /// the first `width` are dropped from the end, since spreadsheets pad rows with them.
  void split(std::string_view text, char with, std::size_t first_comment, std::size_t width);
};

std::string_view trim(std::string_view text);

/// Whether a text begins with `#`, and not as a spreadsheet's error such as `#N/A` does.
bool starts_comment(std::string_view text);

}  // namespace inarow::formats
