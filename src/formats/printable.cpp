// Input that is repeated in a message must stay text, whatever bytes it holds.
#include "inarow/printable.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

namespace inarow {
namespace {

// The length of the first character, or 0 if it is malformed or would not show as itself.
std::size_t visible_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7f ? 1 : 0;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  std::uint32_t code = lead & (0x7fU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    code = code << 6 | (static_cast<std::uint32_t>(byte) & 0x3f);
  }
  const auto within = [&](std::uint32_t low, std::uint32_t high) {
    return code >= low && code <= high;
  };
  const std::uint32_t least = length == 2 ? 0xa1 : length == 3 ? 0x800 : 0x10000;
  const bool invisible =
      within(0x2000, 0x200f) || within(0x2028, 0x202f) || within(0x2060, 0x206f) || code == 0xfeff;
  return within(least, 0x10ffff) && !within(0xd800, 0xdfff) && !invisible ? length : 0;
}

// Moves characters from `text` to the result until that is `room` bytes long.
std::string take_printable(std::string_view& text, std::size_t room) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string result;
  while (!text.empty() && result.size() < room) {
    const std::size_t length = visible_length(text);
    if (length == 0) {
      const auto byte = static_cast<unsigned char>(text[0]);
      result += {'\\', 'x', hex[byte / 16], hex[byte % 16]};
    }
    result += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result;
}

}  // namespace

std::string printable(std::string_view text) { return take_printable(text, std::string::npos); }

std::string quoted_excerpt(std::string_view text) {
  const std::string start = take_printable(text, 32);
  return std::string(1, '"').append(start).append(text.empty() ? "\"" : "...\"");
}

}  // namespace inarow
