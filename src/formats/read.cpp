// Tells the format from the first line that says anything.
#include "inarow/read.hpp"

#include "draft.hpp"
#include "readers.hpp"

namespace inarow {
namespace {

using formats::Input;

// The offset of the first word, past comments and headings, which any format may begin with.
std::size_t first_word(Input& input) {
  for (std::size_t offset = 0;;) {
    offset = input.span(offset, [](char c) { return formats::is_space(c) || c == '`'; });
    if (input.peek(offset) != '#' && !formats::starts_heading(input, offset)) return offset;
    for (; input.has(offset) && !formats::is_line_end(input.peek(offset)); ++offset) {
      if (offset > formats::longest_token / 2) return 0;
      if (input.peek(offset) == 'I' && input.matches("Input:", offset) && input.peek(0) != '#')
        return offset;
    }
  }
}

}  // namespace

void read_games(const Source& source, const PartialRules& options, GameSink& sink) {
  Input input([&](std::span<char> buffer) { return source(buffer); });
  const std::size_t start = first_word(input);
  if (!input.has(start) && input.text().find_first_not_of(" \t\r\n") == std::string_view::npos) {
    input.fail(0, "expected a game, but the input is empty");
  }
  const char first = input.peek(start);
  const char second = first == '[' ? input.peek(input.span(start + 1, formats::is_space)) : '\0';
  if (first == '{' || second == '{') {
    input.skip(start);
    formats::read_json(input, options, sink);
  } else if (formats::starts_notation(input, start) || second == ']') {
    formats::read_notation(input, options, sink);
  } else {
    formats::read_table(input, options, sink);
  }
}

std::vector<Record> read_games(const Source& source, const PartialRules& options) {
  formats::Collector collector;
  read_games(source, options, collector);
  return std::move(collector.records);
}

std::vector<Record> read_games(std::string_view text, const PartialRules& options) {
  return read_games(formats::source_of(text), options);
}

}  // namespace inarow
