#include "move_row.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "number.hpp"

namespace inarow::formats {

bool MoveRow::split_to_fit(std::string_view text) {
  const auto fits = [&](char with) {
    return parts_with(text, with) == 3 && cells.size() == layout_.width;
  };
  // With no other columns a row can be read in only one way, so separators may change. But among
  // tabs, two in a row are an empty cell rather than padding.
  const auto may_change_to = [&](char with) {
    return (with != blanks || layout_.separator != '\t' || !is_one_of('\t', text)) && fits(with);
  };
  return fits(layout_.separator) ||
         (layout_.width == 3 && std::any_of(separators.begin(), separators.end(), may_change_to));
}

Move MoveRow::read(std::string_view text) {
  // A fault is told as the separator that comes closest sees it.
  const auto merit = [&](char with) {
    parts_with(text, with);
    return std::tuple(with == layout_.separator && cells.size() > 1, cells.size() == layout_.width,
                      numbers(), cells.size());
  };
  const bool fits = split_to_fit(text);
  if (!fits && layout_.width == 3) {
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
    const std::size_t column = layout_.columns[i];
    return fits && !cells[column].ends_with(".000") ? parts_[i]
                                                    : number(input_, column, move_parts[i]);
  };
  const bool has_id = !ids_.empty() && !cells[layout_.columns[0]].empty();
  return {has_id ? 0 : part(0), part(1), part(2)};
}

PlayerId MoveRow::id() const {
  const std::string_view cell = cells[layout_.columns[0]];
  // Some programs keep the quotes of a text as a part of it, and some pad inside them.
  for (const std::string& spelling :
       {text(layout_.columns[0]), std::string(written[layout_.columns[0]]), std::string(cell)}) {
    if (ids_.seat_spelt(spelling) != 0) return spelling;
  }
  if (!whole_number(cell)) return text(layout_.columns[0]);
  return number(input_, layout_.columns[0], move_parts[0]);
}

bool MoveRow::has_known_id(std::string_view text) {
  return !ids_.empty() && split_to_fit(text) && ids_.seat_spelt(spelling_of(id())) != 0;
}

bool MoveRow::resembles_move(std::string_view text) {
  if (!ids_.empty() && layout_.columns[0] == 0) return split_to_fit(text);
  if (std::count(layout_.columns.begin(), layout_.columns.end(), 0) > 0) return false;
  const std::size_t parts = parts_with(text, layout_.separator);
  return parts >= 2 || (separator != blanks && cells.size() >= layout_.width - 1 && numbers() > 0);
}

std::size_t MoveRow::parts_with(std::string_view text, char with) {
  // Beside other columns an extra empty cell is no padding: it may come of a comma as in 1,200.
  const bool ends_with_id =
      !ids_.empty() && layout_.columns[0] == layout_.width - 1;  // as in Ann#1
  split(text, with, layout_.width - (ends_with_id ? 0 : 1),
        layout_.width > 3 ? none : layout_.width);
  std::size_t count = 0;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const std::string_view cell =
        layout_.columns[i] < cells.size() ? cells[layout_.columns[i]] : "";
    const auto value = i == 0 && !ids_.empty() && !cell.empty() ? 0 : whole_number(cell);
    parts_[i] = value.value_or(0);
    count += value ? 1U : 0U;
  }
  return count;
}

}  // namespace inarow::formats
