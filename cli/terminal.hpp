// What the command needs to know about the person's screen.
#pragma once

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <inarow/draw.hpp>
#include <inarow/printable.hpp>
#include <string>
#include <string_view>

namespace cli {

/// A view that fits standard output, and has colour if that is a terminal which wants it.
inline inarow::View screen_view() {
  inarow::View view;
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) return view;
  const auto setting = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  view.colour = setting("NO_COLOR").empty() && setting("TERM") != "dumb";
  constexpr int other_lines = 9;  // headings, the prompt and the latest moves
  if (size.ws_row > other_lines) view.rows = size.ws_row - other_lines;
  if (size.ws_col > 0) view.width = size.ws_col;
  return view;
}

/// "1 (X)", or just "3" where marks are numbers, or the ID.
inline std::string player_name(const inarow::Rules& rules, std::int64_t player,
                               const inarow::PlayerIds& ids) {
  if (!ids.empty()) return inarow::printable(ids.name_of(player));
  const std::string number = std::to_string(player);
  const std::string mark = inarow::mark_of(rules, player);
  return mark == number ? number : number + " (" + mark + ")";
}

}  // namespace cli
