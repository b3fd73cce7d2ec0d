// Tables: a move a line. Above the moves may stand a title, `n k`, a count and a header.
#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "draft.hpp"
#include "number.hpp"
#include "readers.hpp"
#include "row.hpp"

namespace inarow::formats {
namespace {

constexpr std::array separators{',', ';', '\t', blanks};
constexpr std::size_t none = std::string_view::npos;

// Where a row has the player, the row and the column, and how many cells in all.
struct Layout {
  std::array<std::size_t, 3> columns{0, 1, 2};
  std::size_t width = 3;

  friend bool operator==(const Layout&, const Layout&) = default;
};

// Which part of a move a header's cell names.
std::size_t part_named(std::string_view cell) {
  std::string name(trim(cell.substr(0, cell.find(" #"))).substr(0, 7));
  std::transform(name.begin(), name.end(), name.begin(), lower_case);
  return name == "player" ? 0 : name == "row" ? 1 : name == "col" || name == "column" ? 2 : none;
}

std::ptrdiff_t count_names(const Row& row) {
  return std::ranges::count_if(row.cells, [](auto cell) { return part_named(cell) != none; });
}

std::size_t count_numbers(const Row& row) {
  return static_cast<std::size_t>(std::count_if(row.cells.begin(), row.cells.end(), [](auto cell) {
    return whole_number(cell).has_value();
  }));
}

bool is_empty_row(std::string_view line) { return trim(line).find_first_not_of(" \t,;\"") == none; }

// Where the comma is the decimal sign, 1.000 is a thousand.
bool might_be_thousands(std::string_view cell) {
  return cell.size() <= 7 && cell.ends_with(".000") && cell[0] != '0' && is_digit(cell[0]);
}

class TableReader {
 public:
  TableReader(Input& input, const PartialRules& options, GameSink& sink)
      : input_(input), options_(options), sink_(sink) {}

  void read_all() {
    read_preamble();
    // On a live source, whoever sent the moves so far may be waiting for their statuses.
    input_.before_reading([this] { pass_on(); });
    try {
      for (;;) {
        read_plain_rows();
        if (!next_line()) break;
        read_row();
      }
    } catch (const ReadError&) {
      pass_on();  // the rows above a fault keep their statuses
      throw;
    }
    pass_on();
    if (count_ && moves_read_ < *count_) {
      throw ReadError(count_position_, "expected as many moves as this line counts, found " +
                                           std::to_string(moves_read_));
    }
    sink_.end();
  }

 private:
  // Makes `line()` the next line. Returns false at the end of the input.
  bool next_line() {
    input_.skip_while(is_line_end);
    line_length_ = input_.span(0, [](char c) { return !is_line_end(c) && c != '\0'; });
    if (input_.has(line_length_) && input_.peek(line_length_) == '\0')
      input_.expected(text_not_binary, line_length_);
    return line_length_ > 0;
  }

  [[nodiscard]] std::string_view line() const { return input_.text().substr(0, line_length_); }
  [[nodiscard]] std::size_t offset_of(std::string_view cell) const {
    return static_cast<std::size_t>(cell.data() - line().data());
  }
  void skip_line() { input_.skip(line_length_); }

  // Leaves the input at the first move.
  void read_preamble() {
    std::optional<ReadError> unless_header;  // text is a title only if a header follows
    for (int titles = 0; next_line(); skip_line()) {
      if (is_empty_row(line())) continue;
      if (const auto header = header_layout()) {
        layout_ = *header;
        separator_ = row_.separator;
        unless_header.reset();
        skip_line();
        break;
      }
      if (starts_comment(trim(line()))) {
        if (!unless_header) unless_header = doubt_about_comment();
        continue;
      }
      split_to_most_numbers();
      const std::size_t numbers = count_numbers(row_);
      const bool only_numbers = numbers > 0 && numbers == row_.cells.size();
      if (only_numbers && numbers == 2 && !sized_) {
        read_size_line();
      } else if (only_numbers && numbers == 1 && sized_ && !count_) {
        read_count_line();
      } else if (numbers >= 2 && whole_number(row_.cells[0])) {
        break;
      } else {
        if (!unless_header) unless_header = fault_in_text();
        if (++titles > 100 || (count_names(row_) == 2 && row_.cells.size() == 2)) break;
      }
    }
    if (unless_header) throw ReadError(*unless_header);
    if (!options_.rows || !options_.cols || !options_.players) {
      input_.fail(
          0, "expected the rules before the moves: give -n and -k, or begin with a line \"n k\"");
    }
    sink_.begin(options_.complete());
  }

  std::optional<Layout> layout_named_in(std::string_view text) {
    for (const char separator : separators) {
      row_.split(text, separator, separator == blanks ? 3 : none, none);
      Layout layout{{none, none, none}, row_.cells.size()};
      std::optional<std::string_view> repeated;
      for (std::size_t i = 0; i < row_.cells.size(); ++i) {
        const std::size_t part = part_named(row_.cells[i]);
        if (part == none) continue;
        if (layout.columns[part] != none) repeated = row_.cells[i];
        layout.columns[part] = i;
      }
      if (std::ranges::count(layout.columns, none) > 0) continue;
      if (repeated && !starts_comment(trim(line()))) {
        input_.fail(offset_of(*repeated), "expected one column of each name, found a second " +
                                              quoted_excerpt(*repeated));
      }
      return layout;
    }
    return std::nullopt;
  }

  std::optional<Layout> header_layout() {
    const auto layout = layout_named_in(line());
    // A first column may be called "#".
    const bool comment =
        starts_comment(trim(line())) && (row_.separator == blanks || row_.cells[0] != "#");
    return comment ? std::nullopt : layout;
  }

  // NumPy writes a header as a comment. Passing over one in another order would swap the columns.
  std::optional<ReadError> doubt_about_comment() {
    const auto layout = layout_named_in(trim(line()).substr(1));
    if (!layout || layout->width != 3 || layout == Layout{}) return std::nullopt;
    return ReadError(input_.position(0),
                     "expected player, row, col; remove the # if this comment is the header");
  }

  ReadError fault_in_text() {
    const auto names = count_names(row_);
    if (names == 0 && count_numbers(row_) > 0) return fault_in_row();
    return {input_.position(0),
            (names > 0 ? "expected a header with player, row and col, found "
                       : "expected a game as JSON, the problem's notation or a table, found ") +
                quoted_excerpt(line())};
  }

  // The separator that gives most numbers, or else most cells.
  void split_to_most_numbers() {
    const auto merit = [&](char separator) {
      row_.split(line(), separator, 0, 0);
      return std::pair(count_numbers(row_), row_.cells.size());
    };
    merit(*std::ranges::max_element(separators, {}, merit));
  }

  void read_size_line() {
    const std::int64_t n = whole_number(row_.cells[0]).value_or(0);
    const std::int64_t k = whole_number(row_.cells[1]).value_or(0);
    if (options_.rows.value_or(n) != n || options_.cols.value_or(n) != n ||
        options_.players.value_or(k) != k) {
      input_.fail(0,
                  "expected a move of three numbers, or \"n k\" as the options give them, found " +
                      quoted_excerpt(line()));
    }
    for (const auto cell : row_.cells) require_unambiguous(cell);
    check_rule(Field::n, n, input_, offset_of(row_.cells[0]));
    check_rule(Field::k, k, input_, offset_of(row_.cells[1]));
    options_ = options_.over({n, n, k});
    sized_ = true;
  }

  void read_count_line() {
    count_ = whole_number(row_.cells[0]);
    count_position_ = input_.position(offset_of(row_.cells[0]));
    if (count_ < 0) input_.expected("a count of moves", offset_of(row_.cells[0]));
  }

  void read_row() {
    const std::string_view text = trim(line());
    if (starts_comment(text)) {
      // Under a first column of notes, this might be a move as well as a comment.
      if (std::ranges::count(layout_.columns, 0) == 0 && separator_ != blanks &&
          move_in_row(separator_)) {
        input_.fail(0,
                    "expected a comment or a move, but this could be either; quote its first cell "
                    "or remove the row");
      }
    } else if (!is_empty_row(text)) {
      const Move move = row_as_move();
      for (const std::size_t column : layout_.columns) require_unambiguous(row_.cells[column]);
      if (moves_read_ == count_) {
        input_.fail(0, "expected no more moves than line " + std::to_string(count_position_.line) +
                           " counts, found " + quoted_excerpt(line()));
      }
      add(move.player, move.row, move.col);
    }
    skip_line();
  }

  Move row_as_move() {
    if (layout_.width > 3) {
      take_quoted_line_ends();
      if (const auto move = move_in_row(separator_)) return *move;
      throw fault_in_row();
    }
    // With no other columns a row can be read in only one way, so separators may change. But among
    // tabs, two in a row are an empty cell rather than padding.
    if (separator_ != '\0') {
      if (const auto move = move_in_row(separator_)) return *move;
    }
    for (const char separator : separators) {
      if (separator == blanks && separator_ == '\t' && line().find('\t') != none) break;
      if (const auto move = move_in_row(separator)) {
        separator_ = separator;
        return *move;
      }
    }
    throw fault_in_row();
  }

  void take_quoted_line_ends() {
    for (split_row(separator_); row_.open_quote; split_row(separator_)) {
      const std::size_t opening = offset_of(row_.cells.back());
      // Only a line with an odd number of quotes can close the cell.
      for (bool closed = false; !closed;) {
        if (!input_.has(line_length_))
          input_.fail(opening, "expected a closing quote for this cell");
        line_length_ = input_.span(line_length_ + 1, [&](char c) {
          closed ^= c == '"';
          return !is_line_end(c);
        });
      }
      if (row_.cells.size() > layout_.width) return;
    }
  }

  // Beside other columns an extra empty cell is no padding: it may come of a stray comma, as in
  // 1,200.
  void split_row(char separator) {
    row_.split(line(), separator, layout_.width - 1, layout_.width > 3 ? none : layout_.width);
  }

  std::optional<Move> move_in_row(char separator) {
    split_row(separator);
    if (row_.cells.size() != layout_.width) return std::nullopt;
    const auto part = [&](std::size_t i) { return whole_number(row_.cells[layout_.columns[i]]); };
    const auto player = part(0);
    const auto row = part(1);
    const auto col = part(2);
    return player && row && col ? std::optional<Move>({*player, *row, *col}) : std::nullopt;
  }

  void require_unambiguous(std::string_view cell) {
    if (row_.separator != ',' && might_be_thousands(cell)) {
      input_.fail(offset_of(cell), "expected a number without a point, since " +
                                       quoted_excerpt(cell) + " could be units or thousands");
    }
  }

  // Describes the row as split by the separator that comes closest to making sense of it.
  ReadError fault_in_row() {
    const auto merit = [&](char separator) {
      split_row(separator);
      return std::tuple(separator == separator_ && row_.cells.size() > 1,
                        row_.cells.size() == layout_.width, count_numbers(row_), row_.cells.size());
    };
    merit(layout_.width > 3 ? separator_ : *std::ranges::max_element(separators, {}, merit));
    const auto& cells = row_.cells;
    for (std::size_t part = 0; part < 3 && cells.size() == layout_.width; ++part) {
      const std::string_view cell = cells[layout_.columns[part]];
      if (whole_number(cell)) continue;
      return {input_.position(offset_of(cell)),
              "expected " + whole_number_for(move_parts[part]) + ", found " +
                  (cell.empty() ? "an empty cell" : quoted_excerpt(cell))};
    }
    return {input_.position(cells.size() > layout_.width ? offset_of(cells[layout_.width])
                                                         : line_length_),
            "expected " + std::to_string(layout_.width) + " fields, found " +
                std::to_string(cells.size()) + " in " + quoted_excerpt(line())};
  }

  // Rows of bare digits and single separators, which need none of the care above.
  void read_plain_rows() {
    if (layout_.width > 8 || separator_ == '\0') return;
    const Layout layout = layout_;
    const char separator = separator_;
    const char* const start = input_.text().data();
    const char* rest = start;
    std::array<std::int64_t, 8> cells{};
    while (moves_read_ != count_) {
      const char* at = rest;
      while (is_line_end(*at)) ++at;
      at = take_digits(at, cells[0]);
      for (std::size_t i = 1; i < layout.width && at != nullptr; ++i) {
        at = *at == separator ? take_digits(after_spaces(at + 1), cells[i]) : nullptr;
      }
      if (at == nullptr || !is_line_end(*at)) break;
      add(cells[layout.columns[0]], cells[layout.columns[1]], cells[layout.columns[2]]);
      rest = at + 1;
    }
    input_.skip(static_cast<std::size_t>(rest - start));
  }

  void add(std::int64_t player, std::int64_t row, std::int64_t col) {
    block_[pending_] = {player, row, col};
    ++moves_read_;
    if (++pending_ == block_.size()) pass_on();
  }

  void pass_on() {
    if (pending_ > 0) sink_.moves(std::span(block_).first(std::exchange(pending_, 0)));
  }

  Input& input_;
  PartialRules options_;
  GameSink& sink_;
  Row row_;
  Layout layout_;
  char separator_ = '\0';  // unknown until the header or the first move
  std::size_t line_length_ = 0;
  bool sized_ = false;
  std::optional<std::int64_t> count_;
  Position count_position_;
  std::int64_t moves_read_ = 0;
  std::array<Move, 512> block_{};
  std::size_t pending_ = 0;
};

}  // namespace

void read_table(Input& input, const PartialRules& options, GameSink& sink) {
  TableReader(input, options, sink).read_all();
}

}  // namespace inarow::formats
