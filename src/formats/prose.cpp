// Finds the games among the headings, labels and sentences of pasted examples.
#include <algorithm>

#include "number.hpp"
#include "readers.hpp"
#include "signs.hpp"
#include "values.hpp"

namespace inarow::formats {
namespace {

// Whether a text has two numbers in a row, as a move has.
bool has_cell(std::string_view text) {
  int numbers = 0;
  for (std::size_t i = 0; i < text.size() && numbers < 2; ++i) {
    if (!is_digit(text[i]) && !is_one_of(text[i], " \t,;|")) numbers = 0;
    if (is_digit(text[i]) && (i == 0 || !is_digit(text[i - 1]))) ++numbers;
  }
  return numbers == 2;
}

class GameFinder {
 public:
  explicit GameFinder(Draft& draft) : draft_(draft), input_(draft.input) {}

  /// Skips to where a game must begin. Returns false at the end of the input.
  bool find() {
    unread_moves_.reset();
    if (any_) pass_over_rest_of_line();
    for (bool in_prose = false;; in_prose = true) {
      skip_comments();
      if (!input_.has(0)) {
        end_example();
        return false;
      }
      if (opens_with_bracket(input_, in_prose) || assigned_field(input_, 0)) break;
      if (const std::size_t end = label_end(input_, 0, {"input"})) {
        input_.skip(end);
        break;
      }
      if (read_line(in_prose || !any_)) break;
    }
    return any_ = true;
  }

 private:
  // A comment there is about the game just read.
  void pass_over_rest_of_line() {
    input_.skip(input_.past_blanks(0, ".,;*`"));
    if (input_.peek() != '#') return;
    const std::size_t length = filler_at(input_, 0);
    draft_.pass_over(0, length, true);
    draft_.settle_mention();
    input_.skip(length);
  }

  void skip_comments() {
    for (std::size_t length = 1; length != 0; input_.skip(length)) {
      input_.skip_while(is_space);
      const bool hash = input_.peek() == '#';
      if (hash && is_markdown_heading(input_)) return;
      length = filler_at(input_, 0);
      if (hash) draft_.pass_over(0, length);
    }
  }

  // Returns whether it stopped at a game.
  bool read_line(bool may_be_prose) {
    const std::size_t example =
        std::max(heading_end(input_, {"example"}), heading_end(input_, {"test", "case"}));
    const bool answer = label_end(input_, 0, {"expected", "output"}) != 0 ||
                        label_end(input_, 0, {"output"}) != 0 ||
                        label_end(input_, 0, {"explanation"}) != 0;
    if (example != 0 || answer) end_example();
    if (example != 0 || answer || is_markdown_heading(input_)) {
      part_ = answer ? Part::answer : example != 0 ? Part::example : Part::other;
    } else if (!may_be_prose) {
      if (is_digit(input_.peek())) return true;
      input_.expected("another game or the end of the input");
    }
    const std::size_t after_heading = input_.past_blanks(example, ":*`");
    for (bool whole = true; input_.has(0) && within_line(input_.peek()); whole = false) {
      const auto [end, kind] = scan_line(input_);
      if (kind == Start::Kind::unclear && end != after_heading)
        input_.fail(end,
                    "expected \"Input:\" before this if it is a game, or else # before the line");
      if (kind == Start::Kind::nothing) check_for_moves(input_.text().substr(0, end), whole);
      draft_.pass_over(0, end, part_ == Part::answer);
      input_.skip(end);
      if (kind != Start::Kind::nothing) return true;
    }
    if (answer && any_) draft_.settle_mention();
    return false;
  }

  void check_for_moves(std::string_view text, bool whole_line) {
    if (whole_line && text.size() < 200 && could_begin_table(input_, text, draft_.has_rules({})))
      input_.fail(0, "expected a table in a file of its own, or # before this line if it is none");
    if (part_ == Part::example && !unread_moves_ && has_cell(text))
      unread_moves_ = input_.position(0);
  }

  void end_example() const {
    if (unread_moves_)
      throw ReadError(*unread_moves_,
                      "expected this example's moves as a list such as [[1, 0, 0]]");
  }

  enum class Part : std::uint8_t { example, answer, other };

  Draft& draft_;
  Input& input_;
  Part part_ = Part::other;
  std::optional<Position> unread_moves_;  // in an example that has had no game yet
  bool any_ = false;
};

}  // namespace

void read_games_in_prose(Draft& draft, bool takes_json) {
  Input& input = draft.input;
  bool any = false;
  for (GameFinder finder(draft); finder.find(); any = true) {
    const char first = next(draft);
    const bool json = first == '{' || (first == '[' && input.peek(input.span(1, is_space)) == '{');
    if (json && takes_json) {
      read_json(draft);
    } else {
      read_notation(draft);
    }
  }
  if (!any) input.expected("a game");
  draft.settle_mention();
}

}  // namespace inarow::formats
