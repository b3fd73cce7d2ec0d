#include "inarow/record.hpp"

namespace inarow {

PartialRules PartialRules::over(const PartialRules& others) const {
  return {rows ? rows : others.rows, cols ? cols : others.cols, players ? players : others.players,
          win_length ? win_length : others.win_length};
}

Rules PartialRules::complete(const Rules& defaults) const {
  const Rules rules{rows.value_or(defaults.rows), cols.value_or(defaults.cols),
                    players.value_or(defaults.players), win_length.value_or(defaults.win_length)};
  validate(rules);
  return rules;
}

ReadError::ReadError(Position position, const std::string& message)
    : std::runtime_error(std::to_string(position.line) + ":" + std::to_string(position.column) +
                         ": " + message),
      position_(position) {}

std::string to_json(const Rules& rules, std::span<const Move> moves) {
  std::string json = "{";
  const auto field = [&](const std::string& name, std::int64_t value) {
    json += '"' + name + "\": " + std::to_string(value) + ", ";
  };
  if (rules.rows == rules.cols) {
    field("n", rules.rows);
  } else {
    field("rows", rules.rows);
    field("cols", rules.cols);
  }
  field("k", rules.players);
  if (rules.win_length != Rules{}.win_length) field("win_length", rules.win_length);
  json += "\"moves\": [";
  const char* opening = "[";
  for (const Move& move : moves) {
    json.append(opening).append(std::to_string(move.player));
    json.append(", ").append(std::to_string(move.row));
    json.append(", ").append(std::to_string(move.col)).append("]");
    opening = ", [";
  }
  return json + "]}";
}

}  // namespace inarow
