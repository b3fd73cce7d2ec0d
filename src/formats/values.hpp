// The values of a game's fields: numbers, IDs and lists of moves, alike in the notation and in
// JSON.
#pragma once

#include <cstddef>

#include "draft.hpp"

namespace inarow::formats {

constexpr bool is_opener(char c) { return c == '(' || c == '['; }
constexpr bool is_quote(char c) { return c == '"' || c == '\''; }
constexpr char closer_of(char opener) { return opener == '(' ? ')' : ']'; }

/// The length of what stands at this offset if it means nothing: a space, a comment, a byte order
/// mark or Markdown's code marks. Otherwise 0.
std::size_t filler_at(Input& input, std::size_t offset);

void skip_filler(Draft& draft);

/// Skips filler, and returns the byte after it.
inline char next(Draft& draft) {
  const char* const text = draft.input.text().data();
  if (*text == ' ') draft.input.skip(1);
  const char c = text[*text == ' ' ? 1 : 0];
  if (c > ' ' && c < 0x7f && c != '#' && c != '`' && c != '\\') return c;  // nearly always
  skip_filler(draft);
  return draft.input.peek();
}

/// Skips filler, and this byte if it comes next.
inline bool take(Draft& draft, char wanted) {
  if (next(draft) != wanted) return false;
  draft.input.skip(1);
  return true;
}

/// The end of what could be a number at this offset.
std::size_t number_end(Input& input, std::size_t offset);

/// The end of the quoted text that opens at this offset, or that offset if it is not closed.
std::size_t text_end(Input& input, std::size_t opening);
/// The end of what could be a number, a text, or a list of those.
std::size_t value_end(Input& input, std::size_t offset);

/// Reads into the draft the list of IDs at this offset, if that is what stands there.
bool read_ids(Draft& draft, std::size_t offset);

/// Reads the value that comes next into the draft.
void read_value(Draft& draft, Field field);

}  // namespace inarow::formats
