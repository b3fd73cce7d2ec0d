// Input that is repeated in a message must stay text, whatever bytes it holds.
#include "inarow/printable.hpp"

#include <bit>
#include <cstdint>
#include <string_view>

namespace inarow {
namespace {

constexpr std::string_view hex = "0123456789abcdef";

// The first character of a text, or its first byte if that begins none.
struct Character {
  std::string_view bytes;
  std::uint32_t code = 0xfffd;
  bool well_formed = false;

  [[nodiscard]] bool within(std::uint32_t low, std::uint32_t high) const {
    return code >= low && code <= high;
  }

  [[nodiscard]] bool shows_as_itself() const {
    return well_formed && code >= 0x20 && !within(0x7f, 0xa0) && !within(0x2000, 0x200f) &&
           !within(0x2028, 0x202f) && !within(0x2060, 0x206f) && code != 0xfeff;
  }
};

Character first_of(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const Character byte{text.substr(0, 1)};
  if (lead < 0x80) return {byte.bytes, lead, true};
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return byte;
  Character character{text.substr(0, length), lead & (0x7fU >> length), true};
  for (const char later : character.bytes.substr(1)) {
    if ((later & 0xc0) != 0x80) return byte;
    character.code = character.code << 6 | (static_cast<std::uint32_t>(later) & 0x3f);
  }
  const std::uint32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  return character.within(least, 0x10ffff) && !character.within(0xd800, 0xdfff) ? character : byte;
}

Character take_character(std::string_view& text) {
  const Character character = first_of(text);
  text.remove_prefix(character.bytes.size());
  return character;
}

// Moves characters from `text` to the result until that is `room` bytes long.
std::string take_printable(std::string_view& text, std::size_t room) {
  std::string result;
  while (!text.empty() && result.size() < room) {
    const Character character = take_character(text);
    if (character.shows_as_itself()) {
      result += character.bytes;
      continue;
    }
    for (const char byte : character.bytes)
      result += {'\\', 'x', hex[byte >> 4 & 15], hex[byte & 15]};
  }
  return result;
}

}  // namespace

std::string printable(std::string_view text) { return take_printable(text, std::string::npos); }

std::string quoted_excerpt(std::string_view text) {
  const std::string start = take_printable(text, 32);
  return std::string(1, '"').append(start).append(text.empty() ? "\"" : "...\"");
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.code == '"' || character.code == '\\') json += '\\';
    json += character.shows_as_itself() ? character.bytes : "\\u";
    for (int shift = 12; shift >= 0 && !character.shows_as_itself(); shift -= 4)
      json += hex[character.code >> shift & 15];
  }
  return json + '"';
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text).well_formed) return false;
  }
  return true;
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Character c = take_character(text);
    const bool joins = c.within(0x300, 0x36f) || c.within(0xfe00, 0xfe0f);
    // East Asian scripts and emoji, among them the cross, the ring and the two discs of games.
    const bool wide = c.within(0x2e80, 0xd7a3) || c.within(0xff00, 0xff60) || c.code >= 0x1f000 ||
                      c.code == 0x274c || c.code == 0x2b55 || c.within(0x26aa, 0x26ab);
    columns += joins ? 0U : wide ? 2U : 1U;
  }
  return columns;
}

}  // namespace inarow
