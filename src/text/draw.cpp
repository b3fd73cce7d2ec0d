#include "inarow/draw.hpp"

#include <algorithm>
#include <array>

#include "inarow/printable.hpp"

namespace inarow {
namespace {

using std::to_string;

constexpr std::int64_t heading_digits = 3;

struct Range {
  std::int64_t first, last;
};

Range range_around(std::int64_t middle, std::int64_t count, std::int64_t size) {
  count = std::clamp<std::int64_t>(count, 1, size);
  const std::int64_t first = std::clamp(middle, count / 2, size - count + count / 2) - count / 2;
  return {first, first + count - 1};
}

std::int64_t digits(std::int64_t number) { return std::ssize(to_string(number)); }

std::int64_t width_of(std::string_view text) { return static_cast<std::int64_t>(columns_of(text)); }

std::string padding(std::string_view text, std::int64_t width) {
  return std::string(static_cast<std::size_t>(std::max<std::int64_t>(width - width_of(text), 0)),
                     ' ');
}

std::string padded(const std::string& text, std::int64_t width) {
  return padding(text, width) + text;
}

bool lies_on(const Line& line, Cell cell) {
  const Cell from_first{cell.row - line.first.row, cell.col - line.first.col};
  const Cell to_last{line.last.row - cell.row, line.last.col - cell.col};
  return from_first.row * to_last.col == from_first.col * to_last.row &&
         from_first.row * to_last.row >= 0 && from_first.col * to_last.col >= 0;
}

std::string coloured(const std::string& text, std::int64_t player, bool inverse) {
  // Red, cyan, yellow, green, magenta and blue.
  constexpr std::array codes{"31", "36", "33", "32", "35", "34"};
  return std::string(inverse ? "\x1b[7;1;" : "\x1b[1;") +
         codes[static_cast<std::size_t>(player - 1) % codes.size()] + "m" + text + "\x1b[0m";
}

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

}  // namespace

std::string draw_board(const Game& game, const View& view, const PlayerIds& ids) {
  const Rules& rules = game.rules();
  const std::optional<Win> win = game.win();
  const Cell last = game.last_move().value_or(Move{0, rules.rows / 2, rules.cols / 2}).cell();
  const Cell centre = view.centre.value_or(view.suggestion.value_or(last));

  const Range rows = range_around(centre.row, view.rows, rules.rows);
  const std::int64_t margin = digits(rows.last) + 1;
  const std::int64_t highest_player =
      std::min(rules.players, static_cast<std::int64_t>(game.move_count()));
  std::int64_t mark_width = ids.empty() ? digits(highest_player) : 1;
  for (std::int64_t player = 1; player <= std::min(highest_player, ids.size()); ++player)
    mark_width = std::max(mark_width, width_of(mark_of(rules, player, ids)));
  const std::int64_t cell_width =
      std::max(mark_width + 2, std::min(digits(rules.cols - 1), heading_digits) + 1);
  const Range cols = range_around(centre.col, (view.width - margin) / cell_width, rules.cols);

  const auto draw_cell = [&](Cell cell) {
    const auto owner = game.owner(cell);
    if (!owner) return padded(cell == view.suggestion ? "(?)" : " . ", cell_width);
    const bool wins = win && lies_on(win->line, cell);
    const std::string_view sides = wins ? "**" : cell == last ? "[]" : "  ";
    const std::string mark = sides[0] + mark_of(rules, *owner, ids) + sides[1];
    return padding(mark, cell_width) + (view.colour ? coloured(mark, *owner, wins) : mark);
  };

  std::string text;
  if (rows.last - rows.first + 1 < rules.rows || cols.last - cols.first + 1 < rules.cols) {
    const std::string down = "Rows " + to_string(rows.first) + " to " + to_string(rows.last) + ",";
    const std::string across = "columns " + to_string(cols.first) + " to " + to_string(cols.last);
    text = down + (std::ssize(down + across) < view.width ? " " : "\n") + across + "\n";
  }
  text += padded("", margin);
  for (std::int64_t col = cols.first; col <= cols.last; ++col) {
    const auto hidden =
        static_cast<std::size_t>(std::max<std::int64_t>(digits(col) - heading_digits, 0));
    text += padded(to_string(col).substr(hidden) + " ", cell_width);
  }
  end_line(text);
  for (std::int64_t row = rows.first; row <= rows.last; ++row) {
    text += padded(to_string(row) + " ", margin);
    for (std::int64_t col = cols.first; col <= cols.last; ++col) text += draw_cell({row, col});
    end_line(text);
  }
  return text;
}

std::string mark_of(const Rules& rules, std::int64_t player, const PlayerIds& ids) {
  if (ids.empty()) return rules.players > 2 ? to_string(player) : player == 1 ? "X" : "O";
  std::string name = printable(ids.name_of(player));
  if (columns_of(name) <= 16) return name;
  // Both ends stay, since IDs often share a prefix or a suffix.
  const auto whole_character = [&](std::size_t at) {
    while ((name[at] & 0xc0) == 0x80) --at;
    return at;
  };
  return name.substr(0, whole_character(7)) + ".." + name.substr(whole_character(name.size() - 7));
}

}  // namespace inarow
