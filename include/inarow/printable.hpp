// Untrusted text in messages.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace inarow {

/// A text made safe for a terminal: control characters and bytes that are not UTF-8 are escaped.
[[nodiscard]] std::string printable(std::string_view text);

/// The same in quotes, and shortened if it is long.
[[nodiscard]] std::string quoted_excerpt(std::string_view text);

/// In quotes, as JSON and Python both read it, and as safe for a terminal.
[[nodiscard]] std::string json_string(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view text);

/// About how many columns of a terminal a printable text takes.
[[nodiscard]] std::size_t columns_of(std::string_view text);

}  // namespace inarow
