#include "preamble.hpp"

#include <algorithm>
#include <string>

#include "move_row.hpp"
#include "number.hpp"
#include "signs.hpp"

namespace inarow::formats {
namespace {

class PreambleReader {
 public:
  explicit PreambleReader(Draft& draft) : draft_(draft), input_(draft.input) {}

  std::optional<Preamble> read() {
    bool empty = true;
    for (;; input_.skip(line_.size()), empty = false) {
      input_.skip_while(is_line_end);
      // Padding stays in a row, where a tab may be an empty cell.
      if (input_.peek() != '\t') input_.skip(input_.past_blanks(0, "\r\n"));
      if (!input_.has(0) && empty) throw ReadError({}, "expected a game, but the input is empty");
      if (line_has_game(input_)) {
        if (sized_) input_.fail(0, "expected a table, or else a game without \"n k\" above it");
        if (other_order_)
          throw ReadError(
              *other_order_,
              "expected moves as [player, row, col], but this line gives another order");
        return std::nullopt;
      }
      line_ = peek_row(input_, ",;\t", none);
      if (line_.empty() || !read_line()) break;
    }
    if (unless_header_) throw ReadError(*unless_header_);
    if (!has_rule_columns() && !draft_.has_rules(draft_.fields)) {
      input_.fail(
          0, "expected the rules before the moves: give -n and -k, or begin with a line \"n k\"");
    }
    return result_;
  }

 private:
  // Returns whether more may follow before the moves.
  bool read_line() {
    if (is_empty_row(line_)) return true;
    if (const auto header = header_in(input_, line_)) {
      result_.layout = *header;
      unless_header_.reset();
      draft_.pass_over(line_.find(" #"), line_.size());
      input_.skip(line_.size());
      return false;
    }
    MoveRow as_move(draft_, result_.layout);
    if (as_move.has_known_id(line_)) return false;
    const bool by_stranger = !draft_.options.ids.empty() && as_move.resembles_move(line_);
    if (starts_comment(trim(line_))) return !by_stranger && read_comment();
    row_.split_to_most_numbers(line_);
    const std::size_t numbers = row_.numbers();
    if (numbers > 0 && numbers == row_.cells.size() && read_numbers()) {
      draft_.pass_over(row_.comment, line_.size());
      return true;
    }
    if (numbers >= 2 && whole_number(row_.cells[0])) return false;
    return !by_stranger && (read_rule_names(true) || read_named_rules() || read_title());
  }

  bool read_comment() {
    if (const auto order = order_in_comment(line_)) {
      if ((*order)[0] == none || (ordered_ && *order != result_.layout.columns)) {
        fail_unless_header(
            "expected a header such as player,row,col, since this comment may give another order");
      }
      result_.layout.columns = *order;
      ordered_ = true;
    }
    note_order();
    row_.split_to_most_numbers(trim(line_).substr(1));
    if (read_rule_names(false)) return true;
    draft_.pass_over(0, line_.size());
    return true;
  }

  void note_order() {
    const auto order = order_in_comment(line_);
    if (order && order != Layout{}.columns) other_order_ = input_.position(0);
  }

  // Returns whether a row of numbers was something other than a move.
  bool read_numbers() {
    const std::size_t count = row_.cells.size();
    if (!sized_ && count == names_.size()) {
      read_sizes(names_);
    } else if (!sized_ && count == 2) {
      read_sizes({Field::n, Field::k});
    } else if (sized_ && count == 1 && !result_.count) {
      result_.count = count_in(0);
    } else if (!sized_ && count == 3 && is_contest_line()) {
      read_sizes({Field::n, Field::k, Field::moves});
    } else if (count == 3 && row_.separator != blanks &&
               row_.cells == std::vector<std::string_view>{"0", "1", "2"}) {
      input_.fail(0,
                  "expected a header such as player,row,col, since this row could be a move or the "
                  "numbers of the columns");
    } else {
      return false;
    }
    return true;
  }

  // As a move, `n k m` is out of turn or off the board, unless n is 1 and k is not yet known.
  bool is_contest_line() {
    const auto& [rows, cols, players, win_length, ids] = draft_.options;
    const auto n = whole_number(row_.cells[0]);
    const auto k = whole_number(row_.cells[1]);
    if (!draft_.has_rules(draft_.fields))
      return n > 1 && k > 0 && whole_number(row_.cells[2]) >= 0 &&
             result_.layout.columns == Layout{}.columns;
    const bool same_board = rows == n && cols == n;
    if (result_.layout.columns == Layout{}.columns && same_board != (players == k) && n > players &&
        whole_number(row_.cells[2]) > 0)
      result_.doubtful_count = count_in(2);
    return same_board && players == k && result_.layout.columns == Layout{}.columns;
  }

  void read_sizes(const std::vector<Field>& fields) {
    const auto& [rows, cols, players, win_length, ids] = draft_.options;
    for (std::size_t i = 0; i < fields.size(); ++i) {
      if (fields[i] == Field::moves) {
        result_.count = count_in(i);
        continue;
      }
      const std::int64_t value = row_.number(input_, i, name_of(fields[i]));
      // Unless a row names it, a line that the options contradict may be a move.
      const auto agrees = [=](auto option) { return option.value_or(value) == value; };
      const bool contradicts = (fields[i] == Field::n && !(agrees(rows) && agrees(cols))) ||
                               (fields[i] == Field::k && !agrees(players));
      if (contradicts && (&fields != &names_ || !names_certain_)) {
        input_.fail(
            0, "expected a move of three numbers, or \"n k\" as the options give them, found " +
                   quoted_excerpt(line_));
      }
      draft_.set(fields[i], value, input_.offset_of(row_.cells[i]));
    }
    sized_ = fields.size() > 1;
    names_.clear();
  }

  Preamble::Count count_in(std::size_t column) {
    const std::size_t offset = input_.offset_of(row_.cells[column]);
    const std::int64_t count = row_.number(input_, column, "the count of moves");
    if (count < 0) input_.expected("a count of moves", offset);
    return {count, input_.position(offset)};
  }

  // A row such as `k, n`, which names the numbers of the next.
  bool read_rule_names(bool certain) {
    if (field_named(line_) == Field::win_length) row_.cells = {line_};  // it may have a space
    std::vector<Field> names;
    for (const std::string_view cell : row_.cells) {
      const auto field = plain_name(cell) == "m" ? Field::moves : field_named(cell);
      if (!field) return false;
      names.push_back(*field);
    }
    if ((names.size() < 2 && names != std::vector{Field::win_length}) || sized_) return false;
    names_ = names;
    names_certain_ = certain;
    return true;
  }

  // A line such as `n = 5, k = 2` or `Win length;4`.
  bool read_named_rules() {
    constexpr std::string_view between = " \t,;:=\"";
    std::vector<std::pair<Field, std::string_view>> rules;
    for (std::size_t at = 0; (at = line_.find_first_not_of(between, at)) != none;) {
      const std::size_t start = std::min(line_.find_first_of("0123456789", at), line_.size());
      const std::string_view name =
          line_.substr(at, line_.find_last_not_of(between, start - 1) + 1 - at);
      at = std::min(line_.find_first_of(between, start), line_.size());
      const auto field = start == 0 ? std::nullopt : field_named(name);
      if (!field || !whole_number(line_.substr(start, at - start))) return false;
      rules.emplace_back(*field, line_.substr(start, at - start));
    }
    for (const auto& [field, value] : rules) {
      if (field != Field::moves)
        draft_.set(field, whole_number(value).value_or(0), input_.offset_of(value));
    }
    return true;
  }

  // Text is a title only if a header follows.
  bool read_title() {
    note_order();
    const auto names = std::count_if(row_.cells.begin(), row_.cells.end(), part_named);
    if (names == 0 && row_.numbers() > 0 && !unless_header_) {
      try {
        MoveRow(draft_, result_.layout).read(line_);
      } catch (const ReadError& fault) {
        unless_header_ = fault;
      }
    }
    fail_unless_header(
        (names > 0 ? "expected a header with player, row and col, found "
                   : "expected a game as JSON, the problem's notation or a table, found ") +
        quoted_excerpt(line_));
    draft_.pass_over(0, line_.size());
    return ++titles_ <= 100 && (names != 2 || row_.cells.size() != 2);
  }

  void fail_unless_header(const std::string& message) {
    if (!unless_header_) unless_header_ = ReadError(input_.position(0), message);
  }

  [[nodiscard]] bool has_rule_columns() const {
    const auto& columns = result_.layout.game_columns;
    return std::any_of(columns.begin(), columns.end(),
                       [](auto column) { return column.rule && column.rule < Field::win_length; });
  }

  Draft& draft_;
  Input& input_;
  Preamble result_;
  std::string_view line_;
  Row row_;
  std::vector<Field> names_;
  std::optional<ReadError> unless_header_;
  std::optional<Position> other_order_;
  int titles_ = 0;
  bool sized_ = false, ordered_ = false, names_certain_ = false;
};

}  // namespace

std::optional<Preamble> read_preamble(Draft& draft) { return PreambleReader(draft).read(); }

}  // namespace inarow::formats
