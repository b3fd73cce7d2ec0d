#include "json_report.hpp"

#include <fmt/format.h>

#include <inarow/printable.hpp>
#include <inarow/write.hpp>

#include "game_text.hpp"
#include "wording.hpp"

namespace cli {
namespace {

// The text is printable, but for its line ends.
std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\' || letter == '\n') json += '\\';
    json += letter == '\n' ? 'n' : letter;
  }
  return json + '"';
}

template <class Value>
std::string json_list(const std::vector<Value>& values, auto to_json) {
  std::string json;
  for (const Value& value : values) json += (json.empty() ? "" : ", ") + to_json(value);
  return "[" + json + "]";
}

std::string json_game(const inarow::Record& game) {
  return inarow::to_json(game.rules, game.moves);
}

std::string json_item(const Item& item) {
  return item.is_string ? json_string(inarow::printable(item.text)) : "null";
}

class JsonObject {
 public:
  void add(std::string_view key, std::string_view json) {
    fields_.push_back(fmt::format("\"{}\": {}", key, json));
  }
  void add_text(std::string_view key, std::string_view text) {
    if (!text.empty()) add(key, json_string(text));
  }
  [[nodiscard]] std::string line() const {
    return fmt::format("{{{}}}\n", fmt::join(fields_, ", "));
  }

 private:
  std::vector<std::string> fields_;
};

void add_failure(JsonObject& object, const Finding& finding, const Failure& failure) {
  const Trial& trial = failure.trial;
  const bool is_wrong = trial.verdict == Verdict::wrong_answer;
  if (is_long(failure)) {
    object.add_text("input_file", save_games(finding, failure));
  } else {
    if (!failure.earlier.empty()) object.add("earlier", json_list(failure.earlier, json_game));
    object.add("input", json_game(failure.game));
    object.add("expected", json_list(expected_statuses(failure.game), json_string));
    if (is_wrong) object.add("output", trial.returned ? "null" : json_list(trial.items, json_item));
  }
  if (is_wrong) object.add_text("difference", difference_in(failure));
  object.add_text("error", printable_lines(trial.error));
  object.add_text("printed", printable_lines(trial.printed));
}

}  // namespace

std::string json_report(const Finding& finding) {
  const bool passed = finding.verdict == Verdict::passed;
  JsonObject object;
  object.add("solution", json_string(finding.solution));
  object.add_text("function", finding.function);
  object.add("passed", passed ? "true" : "false");
  object.add_text("verdict", name_of(finding.verdict));
  object.add("games", fmt::to_string(finding.games));
  object.add("games_passed", fmt::to_string(finding.games_passed));
  if (passed) {
    object.add("seconds", fmt::format("{:.3f}", finding.seconds));
    object.add("memory_mib", fmt::to_string(finding.peak_memory >> 20));
  }
  object.add_text("game", finding.game_name);
  object.add_text("reason", finding.reason);
  if (finding.failure) add_failure(object, finding, *finding.failure);
  object.add_text("load_error", printable_lines(finding.loading.error));
  object.add("notes", json_list(finding.notes, json_string));
  return object.line();
}

}  // namespace cli
