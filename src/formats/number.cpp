#include "number.hpp"

#include <algorithm>
#include <limits>
#include <string>

namespace inarow::formats {
namespace {

// Magnitudes stop growing here.
constexpr std::int64_t huge = std::numeric_limits<std::int64_t>::max();

std::int64_t times(std::int64_t left, std::int64_t right) {
  return right != 0 && left > huge / right ? huge : left * right;
}

std::int64_t plus(std::int64_t left, std::int64_t right) {
  return left > huge - right ? huge : left + right;
}

std::int64_t power(std::int64_t base, std::int64_t exponent) {
  std::int64_t result = 1;
  for (std::int64_t i = std::min<std::int64_t>(exponent, 64); i > 0; --i)
    result = times(result, base);
  return result;
}

std::int64_t value_of(std::string_view digits) {
  std::int64_t value = 0;
  for (const char digit : digits)
    value = value < huge / 10 ? value * 10 + (digit - '0') : plus(times(value, 10), digit - '0');
  return value;
}

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// An operator counts only if a digit follows it. Spaces may stand around it.
bool take_operator(std::string_view& text, std::string_view symbol) {
  std::string_view rest = text;
  while (take(rest, " ")) {
  }
  if (!take(rest, symbol)) return false;
  while (take(rest, " ")) {
  }
  if (rest.empty() || !is_digit(rest[0])) return false;
  text = rest;
  return true;
}

// Returns whether the sign is a minus, from a keyboard or a typesetter.
bool take_sign(std::string_view& text) {
  return !take(text, "+") && (take(text, "-") || take(text, "\u2212"));
}

std::string take_digit_groups(std::string_view& text) {
  std::string digits;
  while (!text.empty() && is_digit(text[0])) {
    digits += text[0];
    text.remove_prefix(text.size() > 2 && text[1] == '_' && is_digit(text[2]) ? 2 : 1);
  }
  return digits;
}

// Decimal digits are kept as digits, so that no rounding can make a fraction whole.
std::optional<std::int64_t> take_literal(std::string_view& text) {
  std::string digits = take_digit_groups(text);
  if (digits.empty()) return std::nullopt;
  std::int64_t exponent = 0;
  if (take(text, ".")) {
    const std::string fraction = take_digit_groups(text);
    digits += fraction;
    exponent = -static_cast<std::int64_t>(fraction.size());
  }
  if (take(text, "e") || take(text, "E")) {
    const bool negative = take_sign(text);
    const std::string written = take_digit_groups(text);
    if (written.empty()) return std::nullopt;
    exponent += std::min(value_of(written), huge / 2) * (negative ? -1 : 1);
  }
  for (; !digits.empty() && digits.back() == '0'; digits.pop_back()) ++exponent;
  if (digits.empty()) return 0;
  if (exponent < 0) return std::nullopt;
  return times(value_of(digits), power(10, exponent));
}

}  // namespace

std::optional<std::int64_t> take_whole_number(std::string_view& text) {
  const std::int64_t sign = take_sign(text) ? -1 : 1;
  const std::string_view start = text;
  const auto base = take_literal(text);
  if (!base) return std::nullopt;
  const bool scientific =
      start.substr(0, start.size() - text.size()).find_first_of("eE") != std::string_view::npos;
  const bool raised = take_operator(text, "**") || take_operator(text, "^");
  if (!raised && !scientific) return sign * *base;

  const auto exponent = raised ? take_literal(text) : 1;
  if (!exponent) return std::nullopt;
  const std::int64_t size = power(*base, *exponent);
  // Only a power may have an offset, as in 10**9 - 1 or 2e9-1, lest a date pass for a sum.
  const bool adds = take_operator(text, "+");
  if (!adds && !take_operator(text, "-")) return sign * size;
  const auto offset = take_literal(text);
  if (!offset || *offset > huge / 2) return std::nullopt;  // it might cancel an inexact power
  const bool grows = adds == (sign > 0);
  if (size == huge) return sign * huge;
  return sign * (grows ? plus(size, *offset) : size - *offset);
}

}  // namespace inarow::formats

std::optional<std::int64_t> inarow::whole_number(std::string_view text) {
  if (!text.empty() && text.size() < 19 && std::all_of(text.begin(), text.end(), formats::is_digit))
    return formats::value_of(text);
  const auto value = formats::take_whole_number(text);
  return text.empty() ? value : std::nullopt;
}
