#include "signs.hpp"

#include <algorithm>

#include "number.hpp"
#include "readers.hpp"
#include "values.hpp"

namespace inarow::formats {
namespace {

constexpr auto nothing = Start::Kind::nothing, game = Start::Kind::game,
               unclear = Start::Kind::unclear;
constexpr std::size_t far = 1 << 16;
constexpr std::string_view line_breaks = "\r\n\\";  // Markdown may escape a bracket

std::size_t words_end(Input& input, std::size_t offset,
                      std::initializer_list<std::string_view> words) {
  if (is_markdown_heading(input, offset)) offset = input.past_blanks(offset, "#");
  for (const std::string_view word : words) {
    offset = input.past_blanks(offset, "*");
    if (!input.matches(word, offset)) return 0;
    offset += word.size();
  }
  return input.past_blanks(offset, "*#0123456789");
}

// The offset after a value and its comma, or 0. `ids` if it may be an ID, or a list of them.
std::size_t past_value(Input& input, std::size_t offset, std::string_view spaces, bool ids) {
  const std::size_t end = ids ? value_end(input, offset) : number_end(input, offset);
  const bool found = input.text().substr(offset, end - offset).find_first_of("0123456789\"'") !=
                     std::string_view::npos;
  const std::size_t comma = input.past_blanks(end);
  return found && input.peek(comma) == ',' ? input.past_blanks(comma + 1, spaces) : 0;
}

// Whether the braces that open here could be a game: they name its moves, or do not close soon.
bool holds_moves(Input& input, std::size_t offset) {
  for (std::size_t at = offset, depth = 0; input.has(at) && at < offset + far && depth < 20; ++at) {
    const char c = input.peek(at);
    if (is_quote(c) && input.matches("moves", at + 1)) break;
    if (c == '"') at = std::max(text_end(input, at), at + 1) - 1;
    if (c == '{') ++depth;
    if (c == '}' && --depth == 0) return false;
  }
  return true;
}

Start::Kind start_at(Input& input, std::size_t offset) {
  const char c = input.peek(offset);
  const bool opens = !is_digit(c);
  const std::string_view spaces = opens ? line_breaks : "";
  const auto after = [&](std::size_t at) { return input.past_blanks(at + 1, line_breaks); };
  const std::size_t inside = opens ? after(offset) : offset;
  const char first = input.peek(inside);
  if (c == '{') return is_quote(first) && holds_moves(input, offset) ? game : nothing;
  if (c == '[' && first == '{') return start_at(input, inside);
  if (is_letter(first)) return assigns_moves(input, inside, false) ? game : nothing;

  const bool nested = is_opener(first);
  const std::size_t second = past_value(input, nested ? after(inside) : inside, spaces,
                                        nested && !is_opener(input.peek(after(inside))));
  const std::size_t third = second == 0 ? 0 : past_value(input, second, spaces, !nested);
  if (third == 0 || is_quote(input.peek(second))) return nothing;
  const char list = input.peek(third);
  if (nested) return is_opener(list) ? nothing : unclear;
  if (!is_opener(list) && list != '{') return nothing;
  if (is_one_of(input.peek(after(third)), "([{)]")) return opens ? game : unclear;
  return opens && list == '[' && is_digit(input.peek(second)) ? game : nothing;
}

}  // namespace

bool is_markdown_heading(Input& input, std::size_t offset) {
  return input.matches("##", offset) &&
         is_blank(input.peek(input.span(offset, [](char c) { return c == '#'; })));
}

std::size_t heading_end(Input& input, std::initializer_list<std::string_view> words) {
  return words_end(input, 0, words);
}

std::size_t label_end(Input& input, std::size_t offset,
                      std::initializer_list<std::string_view> words) {
  const std::size_t end = words_end(input, offset, words);
  return end != 0 && input.peek(end) == ':' ? input.past_blanks(end + 1, "*") : 0;
}

bool opens_with_bracket(Input& input, bool in_prose) {
  if (input.peek() == '{') return !in_prose || holds_moves(input, 0);
  if (!is_opener(input.peek())) return false;
  const std::size_t inside = input.past_blanks(1, line_breaks);
  if (input.peek(inside) == ']') return !in_prose;
  return is_digit(input.peek(inside)) || is_one_of(input.peek(inside), "+-([{#") ||
         !input.has(inside) || assigned_field(input, inside);
}

Start scan_line(Input& input) {
  for (std::size_t offset = 0;;) {
    offset = input.span(
        offset, [](char c) { return !is_letter(c) && !is_digit(c) && !is_one_of(c, "([{\r\n"); });
    const char c = input.peek(offset);
    if (!input.has(offset) || is_line_end(c) || offset > far) return {offset, nothing};
    if (!is_letter(c)) {
      if (const Start::Kind kind = start_at(input, offset); kind != nothing) return {offset, kind};
      offset = is_digit(c) ? number_end(input, offset) : offset + 1;
      continue;
    }
    const std::size_t end = input.span(offset, [](char b) { return is_letter(b) || b == '_'; });
    const char after = input.peek(input.span(end, is_blank));
    if (is_one_of(after, "=-\xc2") && assigns_moves(input, offset, true)) return {offset, game};
    const std::size_t label =
        lower_case(c) == 'i' && end - offset == 5 ? label_end(input, offset, {"input"}) : 0;
    if (label != 0 && is_opener(input.peek(input.past_blanks(label, "`")))) return {label, game};
    offset = end;
  }
}

bool line_has_game(Input& input) {
  const char first = input.peek();
  if (first == '#' && !is_markdown_heading(input)) return false;
  if (is_digit(first)) return start_at(input, 0) != nothing;
  return opens_with_bracket(input, false) || label_end(input, 0, {"input"}) != 0 ||
         assigns_moves(input, 0, false) || scan_line(input).kind != nothing;
}

}  // namespace inarow::formats
