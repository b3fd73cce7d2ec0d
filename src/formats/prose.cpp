// Finds the games among the headings, labels and sentences of pasted examples.
#include <algorithm>
#include <utility>

#include "number.hpp"
#include "readers.hpp"
#include "values.hpp"

namespace inarow::formats {
namespace {

// The end of these words, with any number and Markdown around them, or 0.
std::size_t words_end(Input& input, std::size_t offset,
                      std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    offset = input.past_blanks(offset, "*");
    if (!input.matches(word, offset)) return 0;
    offset += word.size();
  }
  return input.past_blanks(offset, "*#0123456789");
}

std::size_t label_end(Input& input, std::size_t offset,
                      std::initializer_list<std::string_view> words) {
  if (input.matches("##", offset)) offset = input.past_blanks(offset, "#");
  const std::size_t end = words_end(input, offset, words);
  return end != 0 && input.peek(end) == ':' ? input.past_blanks(end + 1, "*") : 0;
}

// The offset after a value and its comma, or 0. `ids` if it may be an ID, or a list of them.
std::size_t past_value(Input& input, std::size_t offset, std::string_view spaces, bool ids) {
  const std::size_t end = ids ? value_end(input, offset) : number_end(input, offset);
  const bool found = input.text().substr(offset, end - offset).find_first_of("0123456789\"'") !=
                     std::string_view::npos;
  const std::size_t comma = input.past_blanks(end);
  return found && input.peek(comma) == ',' ? input.past_blanks(comma + 1, spaces) : 0;
}

enum class Start : std::uint8_t { none, game, moves };

// What begins at this offset, by signs that are safe in the middle of a sentence.
Start start_at(Input& input, std::size_t offset) {
  const char c = input.peek(offset);
  const bool opens = is_opener(c) || c == '{';
  const std::string_view spaces = opens ? "\r\n" : "";
  const auto after = [&](std::size_t at) { return input.past_blanks(at + 1, "\r\n"); };
  const std::size_t inside = opens ? after(offset) : offset;
  if (c == '{') return is_one_of(input.peek(inside), "\"'") ? Start::game : Start::none;
  if (c == '[' && input.peek(inside) == '{') return start_at(input, inside);
  if (assigns_moves(input, inside, !opens)) return Start::game;

  const bool nested = opens && is_opener(input.peek(inside));
  const std::size_t second = past_value(input, nested ? after(inside) : inside, spaces,
                                        nested && !is_opener(input.peek(after(inside))));
  const std::size_t third = second == 0 ? 0 : past_value(input, second, spaces, !nested);
  if (third == 0 || is_quote(input.peek(second))) return Start::none;
  if (nested) return is_opener(input.peek(third)) ? Start::none : Start::moves;
  const bool list =
      is_opener(input.peek(third)) && (is_one_of(input.peek(after(third)), "([)]") ||
                                       (input.peek(third) == '[' && is_digit(input.peek(second))));
  return list ? Start::game : Start::none;
}

// At the start of a line, a game that is malformed or cut off must not pass for prose.
bool opens_with_bracket(Input& input, bool may_be_empty) {
  if (input.peek() == '{') return true;
  if (!is_opener(input.peek())) return false;
  const std::size_t inside = input.past_blanks(1, "\r\n");
  if (input.peek(inside) == ']') return may_be_empty;
  return is_digit(input.peek(inside)) || is_one_of(input.peek(inside), "+-([{#") ||
         !input.has(inside) || assigned_field(input, inside);
}

// The offset of the first game from `offset` on, or else of the line's end, or of a word past 64
// KiB.
std::pair<std::size_t, Start> scan_line(Input& input, std::size_t offset) {
  while (input.has(offset) && within_line(input.peek(offset))) {
    const char c = input.peek(offset);
    const bool word = is_letter(c) || is_digit(c);
    if (word || is_one_of(c, "([{")) {
      if (offset > 1 << 16) break;
      if (const Start start = start_at(input, offset); start != Start::none) return {offset, start};
      const std::size_t label = lower_case(c) == 'i' ? label_end(input, offset, {"input"}) : 0;
      if (label != 0 && is_opener(input.peek(input.past_blanks(label, "`"))))
        return {label, Start::game};
    }
    offset = is_digit(c) ? number_end(input, offset)
             : word      ? input.span(offset, [](char b) { return is_letter(b) || b == '_'; })
                         : offset + 1;
  }
  return {offset, Start::none};
}

class GameFinder {
 public:
  explicit GameFinder(Draft& draft) : draft_(draft), input_(draft.input) {}

  /// Skips to where a game must begin. Returns false at the end of the input.
  bool find() {
    for (bool in_prose = false;; in_prose = true) {
      const bool first = std::exchange(first_, false);
      if (!in_prose) input_.skip(input_.past_blanks(0, ".,;*`"));
      skip_comments();
      if (!input_.has(0)) return false;
      if (opens_with_bracket(input_, !in_prose) || assigned_field(input_, 0)) return true;
      if (const std::size_t end = label_end(input_, 0, {"input"})) {
        input_.skip(end);
        return true;
      }
      const std::size_t heading = heading_end(input_, 0);
      const bool answer = label_end(input_, 0, {"expected", "output"}) != 0 ||
                          label_end(input_, 0, {"output"}) != 0 ||
                          label_end(input_, 0, {"explanation"}) != 0;
      if (heading != 0 || answer) {
        looks_back_ = heading == 0;
      } else if (!in_prose && !first) {
        if (is_digit(input_.peek())) return true;
        input_.expected("another game or the end of the input");
      }
      if (pass_over_line(input_.past_blanks(heading, ":*`"))) return true;
    }
  }

 private:
  // Comments are filler, but Markdown's headings are not.
  void skip_comments() {
    for (std::size_t length = 1; length != 0; input_.skip(length)) {
      input_.skip_while(is_space);
      const bool hash = input_.peek() == '#';
      if (hash && (heading_end(input_, 0) != 0 || input_.matches("## "))) return;
      length = filler_at(input_, 0);
      if (hash) draft_.pass_over(0, length);
    }
  }

  // Returns whether it stopped at a game. A bare list of moves is one only right after the heading.
  bool pass_over_line(std::size_t after_heading) {
    for (bool whole_line = true; input_.has(0) && within_line(input_.peek()); whole_line = false) {
      const auto [end, start] = scan_line(input_, 0);
      const std::string_view text = input_.text().substr(0, end);
      if (start == Start::moves && end != after_heading)
        input_.fail(end,
                    "expected \"Input:\" before this if it is a game, or else # before the line");
      if (start == Start::none && whole_line && end < 200 && could_begin_table(input_, text))
        input_.fail(0,
                    "expected a table in a file of its own, or # before this line if it is none");
      draft_.pass_over(0, end, looks_back_);
      input_.skip(end);
      if (start != Start::none) return true;
    }
    return false;
  }

  Draft& draft_;
  Input& input_;
  bool first_ = true, looks_back_ = false;
};

}  // namespace

std::size_t heading_end(Input& input, std::size_t offset) {
  offset = input.past_blanks(offset, "#");
  return std::max(words_end(input, offset, {"example"}),
                  words_end(input, offset, {"test", "case"}));
}

bool line_has_game(Input& input) {
  const char first = input.peek();
  if (first == '#' && heading_end(input, 0) == 0 && !input.matches("## ")) return false;
  if (is_digit(first)) return start_at(input, 0) == Start::game;
  return opens_with_bracket(input, true) || label_end(input, 0, {"input"}) != 0 ||
         assigns_moves(input, 0, false) || scan_line(input, 0).second != Start::none;
}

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
