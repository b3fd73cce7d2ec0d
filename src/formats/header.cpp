#include "header.hpp"

#include <algorithm>
#include <string>

#include "number.hpp"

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
  // A letter for each word: P, R or C for a part, x for a coordinate, and a point for any other.
  std::string words;
  for (std::size_t start = 0, end = 0; start < comment.size(); start = end + 1) {
    for (end = start; end < comment.size() && (is_letter(comment[end]) || is_digit(comment[end]));)
      ++end;
    const std::string_view word = comment.substr(start, end - start);
    const std::size_t initial =
        word.size() == 1 ? std::string_view("prcxyij").find(lower_case(word[0])) : none;
    if (word.empty() || word == "and" || word == "id" || word == "idx" || word == "index") continue;
    if (const auto part = word.size() <= 6 ? part_named(word) : std::nullopt;
        part || initial != none) {
      words += "PRCxxxx"[part.value_or(initial)];
    } else if (is_digit(word[0]) && comment.substr(end).starts_with('-')) {  // as in 0-based
      for (++end; end < comment.size() && is_letter(comment[end]);) ++end;
    } else if (!words.empty() || !comment.substr(end).starts_with(':')) {
      words += '.';
    }
  }
  const auto has = [&](std::string_view order) { return words.find(order) != none; };
  if (words.size() == 3 && has("P") && has("R") && has("C"))
    return std::array{words.find('P'), words.find('R'), words.find('C')};
  constexpr std::array unusual{"PCR", "RPC", "RCP", "CPR", "CRP", "xxP"};
  const bool doubt =
      words == "RC." || words == "CR." || std::any_of(unusual.begin(), unusual.end(), has);
  return doubt && !has("PRC") ? std::optional(std::array{none, none, none}) : std::nullopt;
}

bool could_begin_table(const Input& input, std::string_view line, bool has_rules) {
  if (line.empty() || (!is_digit(line[0]) && !is_one_of(lower_case(line[0]), "prc"))) return false;
  Row row;
  row.split_to_most_numbers(line);
  const std::size_t count = row.cells.size();
  if (count != 2 && count != 3) return false;
  // A small board that is drawn with 0, 1 and 2 is no line `n k`.
  if (count == row.numbers()) return has_rules || whole_number(row.cells[0]) > 2;
  return std::all_of(row.cells.begin(), row.cells.end(), part_named) && header_in(input, line);
}

}  // namespace inarow::formats
