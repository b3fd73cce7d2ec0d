// The reader, with simdjson for JSON's syntax.
#include <simdjson.h>

#include <new>

#include "inarow/read.hpp"

namespace inarow {

void read_games(const Source& source, const PartialRules& options, GameSink& sink) {
  simdjson::dom::parser parser;
  read_games(source, options, sink, [&](std::string_view json) -> std::optional<std::string> {
    simdjson::dom::element value;
    const simdjson::error_code error = parser.parse(json.data(), json.size()).get(value);
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error != simdjson::SUCCESS) return std::nullopt;
    return std::string(value.is_string() ? value.get_string().value_unsafe() : "");
  });
}

std::vector<Record> read_games(const Source& source, const PartialRules& options) {
  RecordCollector collector;
  read_games(source, options, collector);
  return std::move(collector).without_ids();
}

std::vector<Record> read_games(std::string_view text, const PartialRules& options) {
  return read_games(source_of(text), options);
}

std::vector<NamedRecord> read_named_games(std::string_view text, const PartialRules& options) {
  RecordCollector collector;
  read_games(source_of(text), options, collector);
  return std::move(collector.records);
}

}  // namespace inarow
