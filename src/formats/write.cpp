#include "inarow/write.hpp"

namespace inarow {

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
