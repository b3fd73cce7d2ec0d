#include "move_row.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "number.hpp"

namespace inarow::formats {

Move MoveRow::read(std::string_view text) {
  const auto fits = [&](char with) {
    return parts_with(text, with) == 3 && cells.size() == layout_.width;
  };
  // With no other columns a row can be read in only one way, so separators may change. But among
  // tabs, two in a row are an empty cell rather than padding.
  const auto may_change_to = [&](char with) {
    return (with != blanks || layout_.separator != '\t' || !is_one_of('\t', text)) && fits(with);
  };
  // Failing that, the fault is told as the separator that comes closest sees it.
  const auto merit = [&](char with) {
    parts_with(text, with);
    return std::tuple(with == layout_.separator && cells.size() > 1, cells.size() == layout_.width,
                      numbers(), cells.size());
  };
  if (!fits(layout_.separator) && layout_.width == 3 &&
      std::none_of(separators.begin(), separators.end(), may_change_to)) {
    merit(*std::max_element(separators.begin(), separators.end(),
                            [&](char left, char right) { return merit(left) < merit(right); }));
  }
  if (cells.size() != layout_.width) {
    input_.fail(cells.size() > layout_.width ? input_.offset_of(cells[layout_.width]) : text.size(),
                "expected " + std::to_string(layout_.width) + " fields, found " +
                    std::to_string(cells.size()) + " in " + quoted_excerpt(text));
  }
  layout_.separator = separator;
  const auto part = [&](std::size_t i) {
    return number(input_, layout_.columns[i], move_parts[i]);
  };
  return {part(0), part(1), part(2)};
}

bool MoveRow::resembles_move(std::string_view text) {
  if (std::count(layout_.columns.begin(), layout_.columns.end(), 0) > 0) return false;
  const std::size_t parts = parts_with(text, layout_.separator);
  return parts >= 2 || (separator != blanks && cells.size() >= layout_.width - 1 && numbers() > 0);
}

std::size_t MoveRow::parts_with(std::string_view text, char with) {
  // Beside other columns an extra empty cell is no padding: it may come of a comma as in 1,200.
  split(text, with, layout_.width - 1, layout_.width > 3 ? none : layout_.width);
  return static_cast<std::size_t>(std::count_if(
      layout_.columns.begin(), layout_.columns.end(),
      [&](std::size_t column) { return column < cells.size() && whole_number(cells[column]); }));
}

}  // namespace inarow::formats
