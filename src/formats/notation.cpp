// The problem's notation: Python literals, as people type and paste them.
//
//   game  = (n, k, moves) | n, k, moves | name = value, ... | moves
//   moves = [[player, row, col], ...]
//
// Round and square brackets are alike, and a comma may end any list.
#include <algorithm>
#include <string>

#include "draft.hpp"
#include "number.hpp"
#include "readers.hpp"

namespace inarow::formats {
namespace {

constexpr bool is_opener(char c) { return c == '(' || c == '['; }
constexpr char closer_of(char opener) { return opener == '(' ? ')' : ']'; }
constexpr bool is_name(char c) {
  return c == '_' || (lower_case(c) >= 'a' && lower_case(c) <= 'z');
}
constexpr bool starts_number(char c) { return is_digit(c) || c == '-' || c == '+'; }
constexpr bool within_line(char c) { return !is_line_end(c); }

// The field of `name =` at this offset.
std::optional<Field> assigned_field(Input& input, std::size_t offset) {
  const std::size_t end = input.span(offset, is_name);
  if (input.peek(input.span(end, is_blank)) != '=') return std::nullopt;
  return field_named(input.text().substr(offset, end - offset));
}

// The end of `word:` at this offset, also in Markdown's bold, or 0 if it is not there.
std::size_t label_end(Input& input, std::string_view word, std::size_t offset = 0) {
  const auto is_ornament = [](char c) { return c == '*' || is_blank(c); };
  offset = input.span(offset, is_ornament);
  if (!input.matches(word, offset)) return 0;
  offset = input.span(offset + word.size(), is_ornament);
  return input.peek(offset) == ':' ? input.span(offset + 1, is_ornament) : 0;
}

// Reads `[1, 2, 3],` in its commonest spacings, and returns its end or null.
const char* take_plain_move(const char* text, Draft& draft) {
  text = after_spaces(text);
  const char opener = *text;
  if (!is_opener(opener)) return nullptr;
  std::array<std::int64_t, 3> parts{};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    text = take_digits(after_spaces(text + 1), parts[i]);
    if (text == nullptr || *text != (i < 2 ? ',' : closer_of(opener))) return nullptr;
  }
  if (text[1] != ',') return nullptr;
  draft.add(parts[0], parts[1], parts[2]);
  return text + 2;
}

class NotationReader {
 public:
  NotationReader(Input& input, const PartialRules& options, GameSink& sink)
      : input_(input), options_(options), sink_(sink) {}

  void read_all() {
    bool any = false;
    while (skip_to_game()) {
      if (any && !starts_notation(input_, 0) && !is_digit(input_.peek())) {
        input_.expected("another game or the end of the input");
      }
      read_game();
      any = true;
    }
    if (!any) input_.expected("a game");
  }

 private:
  // Returns the next byte that is no space or comment.
  char next() {
    for (;;) {
      input_.skip_while([](char c) { return is_space(c) || c == '`' || c == '\\'; });
      if (input_.peek() == '#') {
        input_.skip_while(within_line);
      } else if (input_.matches(no_break_space)) {
        input_.skip(no_break_space.size());
      } else if (input_.matches(byte_order_mark)) {  // files joined end to end
        input_.skip(byte_order_mark.size());
      } else {
        return input_.peek();
      }
    }
  }

  bool take(char wanted) {
    if (next() != wanted) return false;
    input_.skip(1);
    return true;
  }

  // Passes over the prose of pasted examples. Returns false at the end of the input.
  bool skip_to_game() {
    for (bool in_prose = false;; in_prose = true) {
      if (!in_prose && !take(',')) take(';');
      next();
      if (!input_.has(0)) return false;
      if (starts_notation(input_, 0)) return true;
      const auto labelled = [&](std::string_view word) { return label_end(input_, word) != 0; };
      if (!in_prose && !starts_heading(input_, 0) && !labelled("expected output") &&
          !labelled("output") && !labelled("explanation")) {
        return true;
      }
      // A game on the same line as its heading must not be lost with it.
      while (input_.has(0) && within_line(input_.peek()) &&
             !(input_.matches("Input:") && starts_notation(input_, input_.span(6, is_blank)))) {
        input_.skip(1);
      }
    }
  }

  void read_game() {
    input_.skip(label_end(input_, "input"));
    char closer = '\0';
    if (is_opener(next())) {
      const char first = input_.peek(input_.span(1, is_space));
      if (is_opener(first) || first == closer_of(input_.peek())) {
        read_field(Field::moves);
        return draft_.deliver(options_, sink_, input_, 0);
      }
      closer = closer_of(input_.peek());
      input_.skip(1);
    }
    next();
    if (assigned_field(input_, 0)) {
      read_assignments();
    } else {
      read_field(Field::n);
      if (!take(',')) input_.expected("a comma after n");
      read_field(Field::k);
      if (!take(',')) input_.expected("a comma after k");
      read_field(Field::moves);
      if (closer != '\0') take(',');
    }
    if (closer != '\0' && !take(closer))
      input_.expected(std::string{'"', closer, '"'} + " to end the game");
    draft_.deliver(options_, sink_, input_, 0);
  }

  // A field that comes a second time begins the next game.
  void read_assignments() {
    for (auto field = assigned_field(input_, 0); field && !draft_.has(*field);
         field = assigned_field(input_, 0)) {
      input_.skip_while([](char c) { return c != '='; });
      input_.skip(1);
      read_field(*field);
      if (!take(',')) take(';');
      next();
    }
    if (!draft_.has(Field::moves)) input_.expected("moves = [...]");
  }

  void read_field(Field field) {
    next();
    if (field == Field::moves) return read_moves();
    const auto [value, length] = peek_number(field_names[static_cast<std::size_t>(field)]);
    draft_.set(field, value, input_, 0);
    input_.skip(length);
  }

  void read_moves() {
    if (!is_opener(next())) input_.expected("a list of moves");
    draft_.start_moves(input_, 0);
    const char closer = closer_of(input_.peek());
    input_.skip(1);
    for (;;) {
      read_plain_moves();
      if (take(closer)) return;
      if (read_plain_moves()) continue;
      read_move();
      if (take(closer)) return;
      if (!take(',')) input_.expected(std::string("a comma or \"") + closer + "\" after the move");
    }
  }

  bool read_plain_moves() {
    const char* const start = input_.text().data();
    const char* rest = start;
    while (const char* const end = take_plain_move(rest, draft_)) rest = end;
    input_.skip(static_cast<std::size_t>(rest - start));
    return rest != start;
  }

  void read_move() {
    if (!is_opener(next())) input_.expected("a move such as [1, 0, 0]");
    const char closer = closer_of(input_.peek());
    input_.skip(1);
    std::array<std::int64_t, 3> parts{};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (i > 0 && !take(','))
        input_.expected("a comma and " + std::string(move_parts[i]) +
                        " (a move has three numbers)");
      next();
      const auto [value, length] = peek_number(move_parts[i]);
      parts[i] = value;
      input_.skip(length);
    }
    take(',');
    if (!take(closer))
      input_.expected(std::string{'"', closer, '"'} + " (a move has three numbers)");
    draft_.add(parts[0], parts[1], parts[2]);
  }

  // The value and the length of the number that comes next.
  std::pair<std::int64_t, std::size_t> peek_number(std::string_view name) {
    const std::size_t length = input_.span(0, [](char c) {
      return within_line(c) && !is_opener(c) && c != ')' && c != ']' && c != ',' && c != '=' &&
             c != '\0';
    });
    std::string_view rest = input_.text().substr(0, length);
    const auto value = take_whole_number(rest);
    if (!value || (!rest.empty() && (is_name(rest[0]) || rest[0] == '.'))) {
      input_.expected(whole_number_for(name));
    }
    return {*value, length - rest.size()};
  }

  Input& input_;
  const PartialRules& options_;
  GameSink& sink_;
  Draft draft_;
};

}  // namespace

bool starts_notation(Input& input, std::size_t offset) {
  if (label_end(input, "input", offset) != 0 || assigned_field(input, offset)) return true;
  if (!is_opener(input.peek(offset))) {
    // `5, 2, [` is a tuple without its brackets.
    if (!is_digit(input.peek(offset))) return false;
    for (int commas = 0; commas < 2; ++commas) {
      offset = input.span(offset, [](char c) { return within_line(c) && c != ','; });
      if (input.peek(offset++) != ',') return false;
    }
    return is_opener(input.peek(input.span(offset, is_blank)));
  }
  const std::size_t inside = input.span(offset + 1, is_space);
  const char first = input.peek(inside);
  return starts_number(first) || is_opener(first) || first == '#' || !input.has(inside) ||
         assigned_field(input, inside);
}

bool starts_heading(Input& input, std::size_t offset) {
  offset = input.span(offset, [](char c) { return c == '*'; });
  return input.matches("example", offset) || input.matches("test case", offset);
}

void read_notation(Input& input, const PartialRules& options, GameSink& sink) {
  NotationReader(input, options, sink).read_all();
}

}  // namespace inarow::formats

std::vector<inarow::Record> inarow::read_notation(std::string_view text,
                                                  const PartialRules& options) {
  formats::Input input(formats::source_of(text));
  formats::Collector collector;
  formats::read_notation(input, options, collector);
  return std::move(collector.records);
}
