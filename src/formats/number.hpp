// Whole numbers, for every format.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "inarow/number.hpp"

namespace inarow::formats {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Reads a whole number, in any spelling that `whole_number` takes, off the start of `text`.
std::optional<std::int64_t> take_whole_number(std::string_view& text);

/// The quick way through the commonest spelling: reads 1 to 16 digits and returns their end, or
/// null if there is none. It looks at 16 bytes. What follows the digits is the caller's to check.
inline const char* take_digits(const char* text, std::int64_t& value) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  static constexpr std::array<std::uint64_t, 9> powers{
      1, 10, 100, 1000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000};
  const auto digits_at = [](const char* start) {
    std::uint64_t word = 0;
    std::memcpy(&word, start, sizeof word);
    return word ^ '0' * each_byte;
  };
  const auto others = [](std::uint64_t digits) {
    return (digits | (digits + 6 * each_byte)) & 0xf0 * each_byte;
  };
  const auto count = [&](std::uint64_t digits) {
    return static_cast<unsigned>(std::countr_zero(others(digits))) / 8;
  };
  // Neighbours are joined into pairs, fours and eights.
  const auto join = [](std::uint64_t digits) {
    digits = (digits * (10 << 8 | 1) >> 8) & 0x00ff'00ff'00ff'00ff;
    digits = (digits * (100 << 16 | 1) >> 16) & 0x0000'ffff'0000'ffff;
    return digits * (10'000ULL << 32 | 1) >> 32;
  };

  // By a branch, so that the processor guesses where the next number starts instead of waiting.
  if (!is_digit(text[1])) {
    value = text[0] - '0';
    return is_digit(text[0]) ? text + 1 : nullptr;
  }
  const std::uint64_t head = digits_at(text);
  if (others(head) != 0) {
    const unsigned length = count(head);
    if (length == 0) return nullptr;
    value = static_cast<std::int64_t>(join(head << (64 - 8 * length)));
    return text + length;
  }
  const std::uint64_t tail = digits_at(text + 8);
  const unsigned length = count(tail);
  const unsigned half_shift = 32 - 4 * length;  // a shift by all 64 bits would be undefined
  value = static_cast<std::int64_t>(join(head) * powers[length] +
                                    join(tail << half_shift << half_shift));
  return text + 8 + length;
}

}  // namespace inarow::formats
