#include "values.hpp"

#include <array>
#include <string>

#include "number.hpp"

namespace inarow::formats {
namespace {

// A loop, so that the processor guesses where the spaces end instead of waiting to see.
const char* after_spaces(const char* text) {
  while (static_cast<unsigned char>(*text) <= ' ' && is_space(*text)) ++text;
  return text;
}

// The quick way through `[1, 2, 3]` in any spacing. Returns its end, or null.
const char* take_plain_move(const char* text, std::array<std::int64_t, 3>& parts,
                            std::string_view& id) {
  const char opener = *text;
  if (!is_opener(opener)) return nullptr;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    text = after_spaces(text + 1);
    if (*text == '-') [[unlikely]] {
      text = take_digits(text + 1, parts[i]);
      parts[i] = -parts[i];
    } else if (i == 0 && is_quote(*text)) [[unlikely]] {
      const char* const opening = text++;
      while (static_cast<unsigned char>(*text) >= ' ' && *text != *opening && *text != '\\') ++text;
      id = {opening + 1, static_cast<std::size_t>(text - opening - 1)};
      text = *text == *opening && !id.empty() ? text + 1 : nullptr;
    } else {
      text = take_digits(text, parts[i]);
    }
    const char follower = i < 2 ? ',' : closer_of(opener);
    if (text == nullptr) return nullptr;
    if (*text == follower) continue;
    text = after_spaces(text + (text[0] == '.' && text[1] == '0' ? 2 : 0));
    if (*text != follower) return nullptr;
  }
  return text + 1;
}

// Returns whether it stopped after a move, and not after a comma.
bool read_plain_moves(Draft& draft) {
  const char* const start = draft.input.text().data();
  const char* rest = start;
  std::array<std::int64_t, 3> parts{};
  bool after_move = false;
  for (;;) {
    std::string_view id;
    const char* const end = take_plain_move(after_spaces(rest), parts, id);
    if (end == nullptr) break;
    if (!id.empty()) draft.name_next_player(std::string(id), draft.input.offset_of(id) - 1);
    draft.add(parts[0], parts[1], parts[2]);
    rest = end;
    after_move = *rest != ',';
    if (after_move) break;
    ++rest;
  }
  draft.input.skip(static_cast<std::size_t>(rest - start));
  return after_move;
}

// The value and the length of the number that comes next.
std::pair<std::int64_t, std::size_t> peek_number(Input& input, std::string_view name) {
  std::int64_t plain = 0;
  if (const char* const end = take_digits(input.text().data(), plain);
      end != nullptr && *end == ',')
    return {plain, static_cast<std::size_t>(end - input.text().data())};
  const std::size_t length = number_end(input, 0);
  std::string_view rest = input.text().substr(0, length);
  const auto value = take_whole_number(rest);
  const char after = input.peek(length - rest.size());
  if (!value || is_letter(after) || after == '_' || (after == '.' && !rest.empty()))
    input.expected(whole_number_for(name));
  return {*value, length - rest.size()};
}

// The value of the quoted text at this offset, in JSON or Python, if it is well formed.
std::optional<std::string> text_at(Draft& draft, std::size_t opening, std::size_t end) {
  if (end == opening) return std::nullopt;
  const std::string_view inside = draft.input.text().substr(opening + 1, end - opening - 2);
  if (!is_one_of('\\', inside)) return std::string(inside);
  std::string json = "\"";
  for (std::size_t i = 0; i < inside.size(); ++i) {
    const std::string_view unit = inside.substr(i, inside[i] == '\\' ? 2 : 1);
    json += unit == "\"" ? "\\\"" : unit == "\\'" ? "'" : unit == "\\x" ? "\\u00" : unit;
    i += unit.size() - 1;
  }
  return draft.parse_json ? draft.parse_json(json + '"') : std::nullopt;
}

void read_move(Draft& draft) {
  Input& input = draft.input;
  if (!is_opener(next(draft))) input.expected("a move such as [1, 0, 0]");
  const char closer = closer_of(input.peek());
  input.skip(1);
  std::array<std::int64_t, 3> parts{};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0 && !take(draft, ','))
      input.expected("a comma and " + std::string(move_parts[i]) + " (a move has three numbers)");
    if (is_quote(next(draft)) && i == 0) {
      const std::size_t end = text_end(input, 0);
      auto id = text_at(draft, 0, end);
      if (!id) input.expected("an ID in well-formed quotes");
      draft.name_next_player(std::move(*id), 0);
      input.skip(end);
      continue;
    }
    const auto [value, length] = peek_number(input, move_parts[i]);
    parts[i] = value;
    input.skip(length);
  }
  take(draft, ',');
  if (!take(draft, closer))
    input.expected(std::string{'"', closer, '"'} + " (a move has three numbers)");
  draft.add(parts[0], parts[1], parts[2]);
}

void read_moves(Draft& draft) {
  Input& input = draft.input;
  if (!is_opener(input.peek())) input.expected("a list of moves");
  draft.set(Field::moves, 1, 0);
  const char closer = closer_of(input.peek());
  input.skip(1);
  do {
    if (read_plain_moves(draft)) continue;
    if (next(draft) != closer) read_move(draft);
  } while (take(draft, ','));
  if (!take(draft, closer))
    input.expected(std::string("a comma or \"") + closer + "\" after the move");
}

}  // namespace

std::size_t filler_at(Input& input, std::size_t offset) {
  const char c = input.peek(offset);
  if (c == '#') return input.span(offset, within_line) - offset;
  if (c == '`' && input.matches("```", offset)) {  // a fence, which may name its language
    const std::size_t end = input.span(offset + 3, is_letter);
    if (!input.has(end) || is_line_end(input.peek(input.past_blanks(end)))) return end - offset;
  }
  if (is_space(c) || c == '`' || c == '\\') return 1;
  if (static_cast<unsigned char>(c) < 0x80) return 0;
  if (input.matches(no_break_space, offset)) return no_break_space.size();
  return input.matches(byte_order_mark, offset) ? byte_order_mark.size() : 0;  // joined files
}

void skip_filler(Draft& draft) {
  for (Input& input = draft.input;;) {
    input.skip_while(is_space);
    const std::size_t length = filler_at(input, 0);
    if (length == 0) return;
    if (input.peek() == '#') draft.pass_over(0, length);
    input.skip(length);
  }
}

std::size_t number_end(Input& input, std::size_t offset) {
  return input.span(offset,
                    [](char c) { return is_digit(c) || is_one_of(c, " .eE_^*+-\xe2\x88\x92"); });
}

std::size_t text_end(Input& input, std::size_t opening) {
  const char quote = input.peek(opening);
  for (std::size_t at = opening + 1; input.has(at);) {
    const std::string_view text = input.text();
    while (at < text.size() && text[at] != quote && within_line(text[at]))
      at += text[at] == '\\' ? 2U : 1U;
    if (at < text.size()) return text[at] == quote ? at + 1 : opening;
  }
  return opening;
}

std::size_t value_end(Input& input, std::size_t offset) {
  const auto id_end = [&](std::size_t at) {
    return is_quote(input.peek(at)) ? text_end(input, at) : number_end(input, at);
  };
  if (!is_opener(input.peek(offset))) return id_end(offset);
  for (std::size_t at = offset;;) {
    at = input.span(id_end(input.span(at + 1, is_space)), is_space);
    if (input.peek(at) != ',')
      return input.peek(at) == closer_of(input.peek(offset)) ? at + 1 : offset;
  }
}

bool read_ids(Draft& draft, std::size_t offset) {
  Input& input = draft.input;
  const std::size_t end = is_opener(input.peek(offset)) ? value_end(input, offset) : offset;
  std::vector<PlayerId> ids;
  for (std::size_t at = offset; at + 1 < end && (at = input.span(at + 1, is_space)) + 1 < end;) {
    const std::size_t id_end = value_end(input, at);
    if (is_quote(input.peek(at))) {
      auto text = text_at(draft, at, id_end);
      if (!text) return false;
      ids.emplace_back(std::move(*text));
    } else {
      const std::string_view digits = input.text().substr(at, id_end - at);
      const auto number = whole_number(digits.substr(0, digits.find_last_not_of(' ') + 1));
      if (!number) return false;
      ids.emplace_back(*number);
    }
    at = input.span(id_end, is_space);
  }
  if (ids.empty()) return false;
  draft.list_players(std::move(ids), offset);
  input.skip(end);
  return true;
}

void read_value(Draft& draft, Field field) {
  next(draft);
  if (field == Field::moves) return read_moves(draft);
  if (field == Field::k && read_ids(draft, 0)) return;
  const auto [value, length] = peek_number(draft.input, name_of(field));
  draft.set(field, value, 0);
  draft.input.skip(length);
}

}  // namespace inarow::formats
