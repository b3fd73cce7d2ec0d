// One game in the problem's notation: Python literals, as people type and paste them.
//
//   game  = (n, k, moves) | n, k, moves | name = value, ... | moves
//   moves = [[player, row, col], ...]
//
// Round and square brackets are alike, and a comma may end any list.
#include <algorithm>
#include <string>

#include "readers.hpp"
#include "signs.hpp"
#include "values.hpp"

namespace inarow::formats {
namespace {

std::size_t name_end(Input& input, std::size_t offset) {
  const std::size_t most = offset + 20;
  while (offset < most && (is_letter(input.peek(offset)) || is_one_of(input.peek(offset), "_-")))
    ++offset;
  return offset;
}

std::size_t value_start(Input& input, std::size_t assignment) {
  return input.past_blanks(name_end(input, assignment)) + 1;
}

// What lies between two assignments.
struct Gap {
  std::size_t end;
  int width;  // 0 within a line, 1 across a line end, 2 across an empty line
};

Gap gap_at(Input& input, std::size_t offset) {
  bool line_is_empty = false;
  for (int width = 0;;) {
    const char c = input.peek(offset);
    const std::size_t length = is_one_of(c, ",;") ? 1 : filler_at(input, offset);
    if (length == 0 || is_markdown_heading(input, offset)) return {offset, width};
    const bool ends_line = c == '\n' || (c == '\r' && input.peek(offset + 1) != '\n');
    if (ends_line) width = std::max(width, line_is_empty ? 2 : 1);
    line_is_empty = ends_line || (line_is_empty && is_space(c));
    offset += length;
  }
}

Gap gap_after_rule(Input& input, std::size_t assignment) {
  return gap_at(input, value_end(input, gap_at(input, value_start(input, assignment)).end));
}

// Rules that follow the moves may end this game or begin the next, so the widest gap decides.
// Returns how many are this game's.
std::size_t rules_after_moves(Draft& draft) {
  Input& input = draft.input;
  Draft::Fields fields = draft.fields;
  if (draft.has_list()) fields[Field::k] = 1;
  std::size_t own = 0;
  int widest = -1;
  std::optional<std::size_t> doubt, candidate;
  Gap gap = gap_at(input, 0);
  for (std::size_t count = 0;; ++count) {
    const auto field = assigned_field(input, gap.end);
    const char c = input.peek(gap.end);
    if (!field && !is_opener(c) && c != '{' && (c < '0' || c > '9'))
      return count;  // no game follows
    const bool ends = !field || fields[*field];
    if ((ends || draft.has_rules(fields)) && gap.width >= widest) {
      doubt = gap.width == widest ? candidate : std::nullopt;
      candidate = gap.end;
      widest = gap.width;
      own = count;
    }
    if (ends) break;
    fields[*field] = 1;
    gap = gap_after_rule(input, gap.end);
  }
  if (doubt)
    input.fail(*doubt,
               "expected an empty line between the games, since this rule could belong to either");
  return own;
}

void read_assignment(Draft& draft) {
  Input& input = draft.input;
  if (!take(draft, ',')) take(draft, ';');
  next(draft);
  const auto field = assigned_field(input, 0);
  if (!field) input.expected("moves = [...]");
  input.skip(value_start(input, 0));
  read_value(draft, *field);
}

void read_fields(Draft& draft) {
  next(draft);
  if (assigned_field(draft.input, 0)) {
    while (!draft.fields[Field::moves]) read_assignment(draft);
    for (std::size_t count = rules_after_moves(draft); count > 0; --count) read_assignment(draft);
    return;
  }
  for (const Field field : {Field::n, Field::k}) {
    read_value(draft, field);
    if (!take(draft, ',')) draft.input.expected("a comma after " + std::string(name_of(field)));
  }
  read_value(draft, Field::moves);
}

}  // namespace

std::optional<Field> assigned_field(Input& input, std::size_t offset) {
  const std::size_t end = name_end(input, offset);
  if (end == offset || input.peek(input.past_blanks(end)) != '=') return std::nullopt;
  return field_named(input.text().substr(offset, end - offset));
}

bool assigns_moves(Input& input, std::size_t offset, bool on_this_line) {
  for (std::size_t count = 0; count < 2 * field_names.size(); ++count) {
    const auto field = assigned_field(input, offset);
    if (!field) break;
    if (field == Field::moves)
      return is_opener(input.peek(gap_at(input, value_start(input, offset)).end));
    const Gap gap = gap_after_rule(input, offset);
    if (on_this_line && gap.width > 0) break;
    offset = gap.end;
  }
  return false;
}

void read_notation(Draft& draft) {
  Input& input = draft.input;
  input.mark();
  const char opener = input.peek();
  if (!is_opener(opener)) {
    read_fields(draft);
  } else if (const char first = input.peek(gap_at(input, 1).end);
             is_opener(first) || first == closer_of(opener)) {
    read_value(draft, Field::moves);
  } else {
    input.skip(1);
    read_fields(draft);
    if (!take(draft, ',')) take(draft, ';');
    if (!take(draft, closer_of(opener)))
      input.expected(std::string{'"', closer_of(opener), '"'} + " to end the game");
  }
  draft.deliver();
}

}  // namespace inarow::formats
