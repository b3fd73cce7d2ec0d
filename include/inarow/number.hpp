// Whole numbers as people write them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace inarow {

/// The value of `12`, `-3`, `12.0`, `1.2e3`, `1_000`, `10^9`, `10**9 - 1` and the like, or nothing
/// if the text is no whole number. Values past 64 bits become the nearest that fits, which is out
/// of range under any rules.
[[nodiscard]] std::optional<std::int64_t> whole_number(std::string_view text);

}  // namespace inarow
