// The rows of a table, passed on as they arrive and parted into games.
#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "move_row.hpp"
#include "number.hpp"
#include "readers.hpp"

namespace inarow::formats {
namespace {

class TableReader {
 public:
  TableReader(Draft& draft, Preamble preamble)
      : draft_(draft), input_(draft.input), preamble_(std::move(preamble)) {}

  void read_all() {
    // On a live source, whoever sent the moves so far may be waiting for their statuses.
    input_.before_reading([this] { draft_.pass_moves(); });
    if (layout_.game_columns.empty()) begin_game();
    try {
      for (read_plain_rows(); input_.has(0); read_plain_rows()) read_row();
    } catch (const ReadError&) {
      draft_.pass_moves();  // the rows above a fault keep their statuses
      throw;
    }
    if (!begun_) begin_game();
    draft_.pass_moves();
    if (const auto& count = preamble_.count; count && moves_read_ < count->moves) {
      throw ReadError(count->position, "expected as many moves as this line counts, found " +
                                           std::to_string(moves_read_));
    }
    if (const auto& count = preamble_.doubtful_count; count && moves_read_ == count->moves + 1)
      throw ReadError(count->position,
                      "expected options that agree with this line, which looks like \"n k m\"");
    draft_.end();
  }

 private:
  void read_row() {
    const bool has_text = layout_.width > 3 || !ids_.empty();
    const std::string_view text = peek_row(
        input_, layout_.separator == blanks ? " \t" : std::string_view(&layout_.separator, 1),
        has_text ? layout_.width : 0);
    if (starts_comment(trim(text)) && !row_.has_known_id(text)) {
      read_comment(text);
    } else if (!is_empty_row(text)) {
      const Move move = row_.read(text);
      if (const auto& count = preamble_.count; count && moves_read_ == count->moves) {
        input_.fail(0, "expected no more moves than line " + std::to_string(count->position.line) +
                           " counts, found " + quoted_excerpt(text));
      }
      if (!layout_.game_columns.empty()) read_game_columns();
      read_remark(text, row_.comment);
      add(ids_.empty() ? move.player : draft_.seat_for(row_.id()), move.row, move.col);
    }
    input_.skip(text.size());
    input_.skip(input_.has(0) ? 1 : 0);
  }

  void read_comment(std::string_view text) {
    if (row_.resembles_move(text)) {
      input_.fail(0,
                  "expected a comment or a move, but this could be either; quote its first cell or "
                  "remove the row");
    }
    const auto number =
        static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_digit) - text.begin());
    if (const auto order = number == text.size() ? order_in_comment(text) : std::nullopt;
        order && layout_.width == 3 && (*order)[0] != none && order != layout_.columns)
      input_.fail(0, "expected one order of columns, but this comment gives another");
    if (moves_read_ > 0 && number < 12 && whole_number(trim(text.substr(number))) &&
        names_game(trim(text.substr(0, number)).substr(1)))
      input_.fail(0,
                  "expected one game, or a column \"game\", since this comment may begin another");
    read_remark(text, 0);
  }

  void read_remark(std::string_view text, std::size_t start) {
    draft_.pass_over(start, text.size());
    if (begun_) draft_.settle_mention();
  }

  // An empty cell repeats the one above it.
  void read_game_columns() {
    std::string name;
    for (std::size_t i = 0; i < game_cells_.size(); ++i) {
      const auto [column, rule] = layout_.game_columns[i];
      const std::string_view cell = row_.cells[column];
      // R and pandas write these for an empty cell, and then 1.0 for 1.
      if (!cell.empty() && cell != "NA" && cell != "NaN" && cell != "nan")
        game_cells_[i] = cell.substr(0, cell.size() - (cell.ends_with(".0") ? 2 : 0));
      if (!rule) name += game_cells_[i] + '\n';
    }
    const bool another = !begun_ || name != name_;
    if (another && !names_.insert(name).second)
      input_.fail(
          0, "expected the rows of each game together, but this one goes back to an earlier game");
    if (another && begun_) draft_.end();
    for (std::size_t i = 0; i < game_cells_.size(); ++i) {
      const auto [column, rule] = layout_.game_columns[i];
      if (!rule || game_cells_[i].empty() || (!another && is_option(*rule))) continue;
      const std::size_t offset = input_.offset_of(row_.cells[column]);
      const auto value = whole_number(game_cells_[i]);
      // A column such as "players" may hold names instead.
      if (!value && rule != Field::win_length) continue;
      if (!another && !draft_.fields[*rule])
        input_.fail(offset, "expected this rule on the first row of its game");
      if (!another || !is_option(*rule) || value > 0)
        draft_.set(*rule,
                   value && !whole_number(row_.cells[column])
                       ? *value
                       : row_.number(input_, column, name_of(*rule)),
                   offset);
    }
    name_ = name;
    if (another) begin_game();
  }

  // Then a column of that name may change as it likes: "n" often numbers the moves.
  [[nodiscard]] bool is_option(Field rule) const {
    return rule == Field::n && draft_.options.rows && draft_.options.cols;
  }

  void begin_game() {
    input_.mark();
    draft_.begin();
    begun_ = true;
  }

  // Rows of bare digits and single separators, which need none of the care above.
  void read_plain_rows() {
    std::array<std::int64_t, 8> cells{};
    const auto [player, row, col] = layout_.columns;
    const std::size_t width = layout_.width;
    const char separator = layout_.separator;
    if (width > cells.size() || separator == '\0' || !begun_) return;
    const char* const start = input_.text().data();
    const char* rest = start;
    const std::size_t id_column = ids_.empty() ? none : player;
    const auto take_cell = [&](const char* at, std::size_t column) -> const char* {
      if (column != id_column) return take_digits(at, cells[column]);
      const char* end = at;
      while (static_cast<unsigned char>(*end) > ' ' && *end != separator && *end != '"') ++end;
      cells[column] = ids_.seat_spelt({at, static_cast<std::size_t>(end - at)});
      return cells[column] != 0 ? end : nullptr;
    };
    const auto same_game = [&] {
      for (std::size_t i = 0; i < game_cells_.size(); ++i) {
        if (std::to_string(cells[layout_.game_columns[i].column]) != game_cells_[i]) return false;
      }
      return true;
    };
    for (const std::int64_t most = preamble_.count ? preamble_.count->moves : -1;
         moves_read_ != most;) {
      const char* at = rest;
      while (is_line_end(*at)) ++at;
      at = take_cell(at, 0);
      for (std::size_t i = 1; i < width && at != nullptr; ++i) {
        if (*at++ != separator) at = nullptr;
        while (at != nullptr && *at == ' ') ++at;
        if (at != nullptr) at = take_cell(at, i);
      }
      if (at == nullptr || !is_line_end(*at) || !same_game()) break;
      add(cells[player], cells[row], cells[col]);
      rest = at + 1;
    }
    input_.skip(static_cast<std::size_t>(rest - start));
  }

  void add(std::int64_t player, std::int64_t row, std::int64_t col) {
    draft_.add(player, row, col);
    if (++moves_read_ % 512 == 0) draft_.pass_moves();
  }

  Draft& draft_;
  Input& input_;
  const PlayerIds& ids_ = draft_.options.ids;
  Preamble preamble_;
  Layout& layout_ = preamble_.layout;
  MoveRow row_{draft_, layout_};
  std::vector<std::string> game_cells_{layout_.game_columns.size()};
  std::string name_;
  std::set<std::string> names_;
  std::int64_t moves_read_ = 0;
  bool begun_ = false;
};

}  // namespace

void read_table(Draft& draft, Preamble preamble) {
  TableReader(draft, std::move(preamble)).read_all();
}

}  // namespace inarow::formats
