// Untrusted text in messages.
#pragma once

#include <string>
#include <string_view>

namespace inarow {

/// A text made safe for a terminal: control characters and bytes that are not UTF-8 are escaped.
[[nodiscard]] std::string printable(std::string_view text);

/// The same in quotes, and shortened if it is long.
[[nodiscard]] std::string quoted_excerpt(std::string_view text);

}  // namespace inarow
