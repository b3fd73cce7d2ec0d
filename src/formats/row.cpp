#include "row.hpp"

#include <algorithm>
#include <array>

#include "input.hpp"

namespace inarow::formats {
namespace {

constexpr auto npos = std::string_view::npos;

// The offset just past the quote that closes the one at `opening`, or npos.
std::size_t quote_end(std::string_view text, std::size_t opening) {
  std::size_t at = text.find('"', opening + 1);
  while (at != npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at == npos ? npos : at + 1;
}

std::string_view unquoted(std::string_view cell) {
  const bool quoted =
      cell.size() >= 2 && (cell[0] == '"' || cell[0] == '\'') && cell.back() == cell[0];
  return quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

}  // namespace

std::string_view trim(std::string_view text) {
  const auto padding = [](auto has) -> std::size_t {
    return has(" ") || has("\t") ? 1 : has(no_break_space) ? no_break_space.size() : 0;
  };
  while (const auto size = padding([&](auto pad) { return text.starts_with(pad); }))
    text.remove_prefix(size);
  while (const auto size = padding([&](auto pad) { return text.ends_with(pad); }))
    text.remove_suffix(size);
  return text;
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
  separator = with;
  open_quote = false;
  const auto separates = [&](char c) { return with == blanks ? is_blank(c) : c == with; };
  for (std::size_t at = 0;; ++at) {
    while (at < text.size() && is_blank(text[at]) && text[at] != (with == '\t' ? '\t' : '\0')) ++at;
    const std::size_t start = at;
    if (text.substr(at).starts_with('"')) {
      open_quote = (at = quote_end(text, at)) == npos;
      if (open_quote) at = text.size();
    }
    const auto at_comment = [&] {
      return cells.size() >= first_comment && text[at] == '#' && starts_comment(text.substr(at));
    };
    while (at < text.size() && !separates(text[at]) && !at_comment()) ++at;
    if (with != blanks || at > start)
      cells.push_back(unquoted(trim(text.substr(start, at - start))));
    if (at == text.size() || !separates(text[at])) break;
  }
  while (cells.size() > width && cells.back().empty()) cells.pop_back();
}

}  // namespace inarow::formats
