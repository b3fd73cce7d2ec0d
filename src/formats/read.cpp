#include "inarow/read.hpp"

#include "preamble.hpp"
#include "readers.hpp"

namespace inarow {

// A table may have titles and a game may follow prose, so the format is known only at the first
// line that is neither.
void read_games(const Source& source, const PartialRules& options, GameSink& sink,
                const JsonParser& parse_json) {
  formats::Input input([&](std::span<char> buffer) { return source(buffer); });
  formats::Draft draft(input, options, sink, parse_json);
  auto preamble = formats::read_preamble(draft);
  draft.shared = draft.fields;
  if (preamble) return formats::read_table(draft, std::move(*preamble));
  formats::read_games_in_prose(draft, true);
}

void read_notation(const Source& source, const PartialRules& options, GameSink& sink,
                   const JsonParser& parse_json) {
  formats::Input input([&](std::span<char> buffer) { return source(buffer); });
  formats::Draft draft(input, options, sink, parse_json);
  formats::read_games_in_prose(draft, false);
}

std::vector<Record> read_notation(std::string_view text, const PartialRules& options) {
  RecordCollector collector;
  read_notation(source_of(text), options, collector, nullptr);
  return std::move(collector).without_ids();
}

Source source_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

}  // namespace inarow
