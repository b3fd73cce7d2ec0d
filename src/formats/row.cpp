#include "row.hpp"

#include <algorithm>
#include <utility>

#include "names.hpp"
#include "number.hpp"

namespace inarow::formats {
namespace {

// The offset just past the quote that closes the one at `opening`, or the end.
std::size_t quote_end(std::string_view text, std::size_t opening) {
  std::size_t at = text.find('"', opening + 1);
  while (at != none && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at == none ? text.size() : at + 1;
}

std::string_view unquoted(std::string_view cell) {
  const bool quoted =
      cell.size() >= 2 && (cell[0] == '"' || cell[0] == '\'') && cell.back() == cell[0];
  return quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

}  // namespace

std::string_view peek_row(Input& input, std::string_view between, std::size_t width) {
  const auto line_end = [&](std::size_t from) {
    const std::size_t end = input.span(from, [](char c) { return within_line(c) && c != '\0'; });
    if (input.has(end) && input.peek(end) == '\0')
      input.expected("UTF-8 text, not binary data or UTF-16", end);
    return end;
  };
  std::size_t end = line_end(0);
  const std::string_view line = input.text().substr(0, end);
  if (!is_one_of('"', line) || starts_comment(trim(line))) return line;
  for (std::size_t at = 0; at < end && width > 0; ++at, --width) {
    at = input.span(at, [&](char c) { return c == ' ' || (c == '\t' && !is_one_of(c, between)); });
    for (const std::size_t opening = at; input.peek(at) == '"'; ++at) {
      at = input.span(at + 1, [](char c) { return c != '"'; });
      if (!input.has(at)) input.fail(opening, "expected a closing quote for this cell");
    }
    if (at > end) end = line_end(at);
    while (at < end && !is_one_of(input.peek(at), between)) ++at;
  }
  return input.text().substr(0, end);
}

std::string_view trim(std::string_view text) {
  const auto is_plain = [](char c) { return c > ' ' && c < 0x7f; };
  if (text.empty() || (is_plain(text.front()) && is_plain(text.back()))) return text;
  const auto padding = [](auto has) -> std::size_t {
    return has(" ") || has("\t") ? 1 : has(no_break_space) ? no_break_space.size() : 0;
  };
  while (const auto size = padding([&](auto pad) { return text.starts_with(pad); }))
    text.remove_prefix(size);
  while (const auto size = padding([&](auto pad) { return text.ends_with(pad); }))
    text.remove_suffix(size);
  return text;
}

bool is_empty_row(std::string_view text) {
  text = trim(text);
  return text.find_first_not_of(" \t,;\"") == none ||
         (text.starts_with("```") && std::all_of(text.begin() + 3, text.end(), is_letter));
}

bool starts_comment(std::string_view text) {
  constexpr std::array errors{"#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
                              "#NAME?", "#NUM!", "#NULL!",  "#ERROR!"};
  return text.starts_with('#') &&
         std::none_of(errors.begin(), errors.end(),
                      [&](const char* error) { return text.starts_with(error); });
}

void Row::split(std::string_view text, char with, std::size_t first_comment, std::size_t width) {
  cells.clear();
  written.clear();
  separator = with;
  const auto separates = [&](char c) { return with == blanks ? is_blank(c) : c == with; };
  for (std::size_t at = 0;; ++at) {
    while (at < text.size() && is_blank(text[at]) && text[at] != (with == '\t' ? '\t' : '\0')) ++at;
    const std::size_t start = at;
    if (text.substr(at).starts_with('"')) at = quote_end(text, at);
    const auto at_comment = [&] {
      return cells.size() >= first_comment && text[at] == '#' && starts_comment(text.substr(at));
    };
    while (at < text.size() && !separates(text[at]) && !at_comment()) ++at;
    if (with != blanks || at > start)
      cells.push_back(unquoted(written.emplace_back(trim(text.substr(start, at - start)))));
    comment = at;
    if (at == text.size() || !separates(text[at])) break;
  }
  while (cells.size() > width && cells.back().empty()) cells.pop_back();
}

void Row::split_to_most_numbers(std::string_view text) {
  const auto merit = [&](char with) {
    split(text, with, 0, 0);
    return std::pair(numbers(), cells.size());
  };
  merit(*std::max_element(separators.begin(), separators.end(),
                          [&](char left, char right) { return merit(left) < merit(right); }));
}

std::size_t Row::numbers() const {
  return static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), whole_number));
}

std::string Row::text(std::size_t column) const {
  const std::string_view cell = written[column];
  if (cell.size() == cells[column].size()) return std::string(cell);
  std::string plain;
  for (std::size_t i = 1; i + 1 < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2U : 1U)
    plain += cell[i];
  return plain;
}

std::int64_t Row::number(const Input& input, std::size_t column, std::string_view name) const {
  const std::string_view cell = cells[column];
  const auto value = whole_number(cell);
  if (!value) {
    input.fail(input.offset_of(cell), "expected " + whole_number_for(name) + ", found " +
                                          (cell.empty() ? "an empty cell" : quoted_excerpt(cell)));
  }
  // Where the comma is the decimal sign, 1.000 is a thousand.
  if (separator != ',' && cell.size() <= 7 && cell.ends_with(".000") && cell[0] != '0' &&
      is_digit(cell[0])) {
    input.fail(input.offset_of(cell), "expected a number without a point, since " +
                                          quoted_excerpt(cell) + " could be units or thousands");
  }
  return *value;
}

}  // namespace inarow::formats
