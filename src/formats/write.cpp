#include "inarow/write.hpp"

#include "inarow/printable.hpp"

namespace inarow {
namespace {

std::string json_of(const PlayerId& id) {
  const auto* const text = std::get_if<std::string>(&id);
  return text != nullptr ? json_string(*text) : spelling_of(id);
}

std::string list_of(std::span<const Move> moves, const NamedRecord& names) {
  std::string json = "[";
  for (const Move& move : moves) {
    json.append(json.size() == 1 ? "[" : ", [").append(json_of(names.id_of(move.player)));
    json.append(", ").append(std::to_string(move.row));
    json.append(", ").append(std::to_string(move.col)).append("]");
  }
  return json + "]";
}

std::string write(const Rules& rules, std::span<const Move> moves, const NamedRecord& names) {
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
  // Never both: beside k, a list of numbers is no more than a remark.
  if (names.ids.empty()) field("k", rules.players);
  for (std::int64_t seat = 1; seat <= names.ids.size(); ++seat) {
    json.append(seat == 1 ? "\"players\": [" : "").append(json_of(names.id_of(seat)));
    json.append(seat == names.ids.size() ? "], " : ", ");
  }
  if (rules.win_length != Rules{}.win_length) field("win_length", rules.win_length);
  json.append("\"moves\": ").append(list_of(moves, names)).append("}");
  return json;
}

}  // namespace

std::string to_json(const Rules& rules, std::span<const Move> moves) {
  return write(rules, moves, {});
}

std::string to_json(const NamedRecord& record) { return write(record.rules, record.moves, record); }

std::string moves_to_json(std::span<const Move> moves, const PlayerIds& ids) {
  return list_of(moves, {{}, ids});
}

}  // namespace inarow
