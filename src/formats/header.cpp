#include "header.hpp"

#include <algorithm>
#include <string>

namespace inarow::formats {
namespace {

std::optional<Layout> layout_of(const Input& input, const Row& row, bool has_comments) {
  Layout layout{{none, none, none}, row.cells.size(), row.separator};
  std::optional<std::string_view> repeated;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const std::string_view name =
        row.cells[i].substr(0, has_comments ? row.cells[i].find(" #") : none);
    if (const auto part = part_named(name)) {
      if (layout.columns[*part] != none) repeated = name;
      layout.columns[*part] = i;
    } else if (const auto field = field_named(name);
               (field && field != Field::moves) || names_game(name)) {
      layout.game_columns.push_back({i, field});
    }
  }
  if (std::count(layout.columns.begin(), layout.columns.end(), none) > 0) return std::nullopt;
  if (repeated) {
    input.fail(input.offset_of(*repeated),
               "expected one column of each name, found a second " + quoted_excerpt(*repeated));
  }
  return layout;
}

}  // namespace

std::optional<Layout> header_in(const Input& input, std::string_view text) {
  Row row;
  // `Row #` is another column if there is a `row` too, and otherwise the row with a comment.
  for (const bool has_comments : {false, true}) {
    for (const char separator : separators) {
      row.split(text, separator, separator == blanks ? 3 : none, none);
      // A first column may be called "#".
      if (starts_comment(trim(text)) && (separator == blanks || row.cells[0] != "#")) continue;
      // pandas numbers the columns that have no names, after an empty cell for its index.
      if (row.cells == std::vector<std::string_view>{"", "0", "1", "2"})
        return Layout{{1, 2, 3}, 4, separator};
      if (auto layout = layout_of(input, row, has_comments)) return layout;
    }
  }
  return std::nullopt;
}

std::optional<std::array<std::size_t, 3>> order_in_comment(std::string_view comment) {
  std::string words;  // a letter for each: P, R or C for a part, x for a coordinate, . for another
  for (std::size_t start = 0, end = 0; start < comment.size(); start = end + 1) {
    for (end = start; end < comment.size() && is_letter(comment[end]);) ++end;
    const std::string word = plain_name(comment.substr(start, end - start));
    const std::size_t initial = word.size() == 1 ? std::string_view("prcxyij").find(word) : none;
    if (const auto part = part_named(word); part || initial != none) {
      words += "PRCxxxx"[part.value_or(initial)];
    } else if (!word.empty() && !comment.substr(end).starts_with(':')) {
      words += '.';
    }
  }
  const std::array order{words.rfind('P'), words.rfind('R'), words.rfind('C')};
  const bool names_all = std::count(order.begin(), order.end(), none) == 0;
  if (names_all && words.size() == 3) return order;
  const bool unusual =
      names_all ? !std::is_sorted(order.begin(), order.end()) : words.find("xxP") != none;
  return unusual && words.find("PRC") == none ? std::optional(std::array{none, none, none})
                                              : std::nullopt;
}

bool could_begin_table(const Input& input, std::string_view line) {
  Row row;
  row.split_to_most_numbers(line);
  const std::size_t count = row.cells.size();
  return (count == row.numbers() && (count == 2 || count == 3)) ||
         (std::all_of(row.cells.begin(), row.cells.end(), part_named) && header_in(input, line));
}

}  // namespace inarow::formats
