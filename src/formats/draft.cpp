#include "draft.hpp"

#include <string>

namespace inarow::formats {
namespace {

std::string name_of(Field field) {
  return std::string(field_names[static_cast<std::size_t>(field)]);
}

}  // namespace

std::optional<Field> field_named(std::string_view name) {
  for (std::size_t i = 0; i < field_names.size(); ++i) {
    if (field_names[i] == name) return static_cast<Field>(i);
  }
  return std::nullopt;
}

void check_rule(Field field, std::int64_t value, const Input& input, std::size_t offset) {
  if (value < 1 || value > limit) {
    input.fail(offset, "expected " + name_of(field) + " to be from 1 to " + std::to_string(limit));
  }
}

void Draft::set(Field field, std::int64_t value, const Input& input, std::size_t offset) {
  if (has(field)) input.fail(offset, "expected " + name_of(field) + " only once in a game");
  check_rule(field, value, input, offset);
  fields_[static_cast<std::size_t>(field)] = value;
}

void Draft::deliver(const PartialRules& options, GameSink& sink, const Input& input,
                    std::size_t offset) {
  const auto [n, rows, cols, k, win_length, moves] = fields_;
  if (n && (rows.value_or(*n) != n || cols.value_or(*n) != n)) {
    input.fail(offset, "expected either n, or rows and cols, in this game");
  }
  const PartialRules rules = options.over({rows, cols, k, win_length}).over({.rows = n, .cols = n});
  if (!moves) input.fail(offset, "expected moves in this game");
  if (!rules.rows || !rules.cols)
    input.fail(offset, "expected n, or rows and cols, in this game or as an option");
  if (!rules.players) input.fail(offset, "expected k in this game or as an option");
  sink.begin(rules.complete());
  sink.moves(moves_);
  sink.end();
  fields_ = {};
  moves_.clear();
}

}  // namespace inarow::formats
