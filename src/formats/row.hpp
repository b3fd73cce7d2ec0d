// The rows of a table, and their cells.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "input.hpp"

namespace inarow::formats {

/// Stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';
inline constexpr std::array separators{',', ';', '\t', blanks};
inline constexpr std::size_t none = std::string_view::npos;

/// The line that comes next, or several lines if a quoted cell joins them. It stays in the input.
/// The first `width` cells may be quoted, and are parted by any of `between`.
std::string_view peek_row(Input& input, std::string_view between, std::size_t width);

struct Row {
  /// Views of the row's text, without padding or quotes.
  std::vector<std::string_view> cells;
  char separator = blanks;
  /// Where a comment begins, or else the end of the text.
  std::size_t comment = 0;
  /// The cells with their quotes.
  std::vector<std::string_view> written;

  /// From cell number `first_comment` on, a `#` begins a comment. Empty cells after the first
  /// `width` are dropped from the end, since spreadsheets pad rows with them.
  void split(std::string_view text, char with, std::size_t first_comment, std::size_t width);
  /// By the separator that gives most numbers, or else most cells.
  void split_to_most_numbers(std::string_view text);

  /// How many cells are whole numbers.
  [[nodiscard]] std::size_t numbers() const;
  /// The text of a cell, with its quotes undone and the spaces inside them kept.
  [[nodiscard]] std::string text(std::size_t column) const;
  /// Fails unless the cell is a whole number that can be read in only one way.
  [[nodiscard]] std::int64_t number(const Input& input, std::size_t column,
                                    std::string_view name) const;
};

std::string_view trim(std::string_view text);

/// Whether a row holds only separators, or is the fence of a Markdown block.
bool is_empty_row(std::string_view text);

/// Whether a text begins with `#`, and not as a spreadsheet's error such as `#N/A` does.
bool starts_comment(std::string_view text);

}  // namespace inarow::formats
