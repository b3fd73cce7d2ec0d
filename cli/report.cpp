#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <inarow/printable.hpp>
#include <inarow/text.hpp>

namespace cli {

using inarow::Move;
using inarow::Status;

Report::Report(const JudgeOptions& options, Output& output)
    : format_(options.format), explain_(options.explain), output_(output) {
  for (std::size_t status = 0; status < inarow::status_count; ++status) {
    const std::string text = inarow::status_text(static_cast<Status>(status), 0);
    entries_[0][status] = Output::Snippet(entry(text, false));
    entries_[1][status] = Output::Snippet(entry(text, true));
  }
}

std::string Report::entry(const std::string& text, bool first) const {
  // Only an ID can hold anything that needs care.
  if (!is_list()) return (ids_.empty() ? text : inarow::printable(text)) + '\n';
  std::string quoted = inarow::json_string(text);
  // As in Python's repr, a text with an apostrophe gets double quotes.
  if (format_ == Format::python && quoted.find_first_of("'\\") == std::string::npos)
    quoted.front() = quoted.back() = '\'';
  return (first ? "" : ", ") + quoted;
}

void Report::part_games() {
  if (format_ == Format::lines && !first_game_) output_.write("\n");
  first_game_ = false;
}

void Report::append(std::string_view games) {
  part_games();
  output_.write(games);
}

void Report::begin(const inarow::Rules& rules) {
  if (to_pass_over_ > 0) return;
  game_ = inarow::Game(rules);
  attempts_ = last_accepted_ = 0;
  if (is_list()) output_.write("[");
  part_games();
  in_game_ = true;
}

void Report::moves(std::span<const Move> moves) {
  if (to_pass_over_ > 0) return;
  std::array<Status, 1024> statuses;
  // A reason needs the game as it stood at that move.
  const std::size_t block = explain_ && format_ != Format::summary ? 1 : statuses.size();
  while (!moves.empty()) {
    const std::size_t count = std::min(block, moves.size());
    game_.play(moves.first(count), std::span(statuses).first(count), moves.size() - count);
    for (std::size_t i = 0; i < count; ++i, ++attempts_) {
      if (format_ != Format::summary) {
        write_status(moves[i], statuses[i]);
      } else if (inarow::accepted(statuses[i])) {
        last_accepted_ = attempts_ + 1;
      }
    }
    moves = moves.subspan(count);
  }
}

inline void Report::write_status(const Move& move, Status status) {
  const bool has_reason = explain_ && status != Status::continues;
  const std::size_t first = attempts_ == 0 ? 1 : 0;
  if (status != Status::won && !has_reason) [[likely]] {
    return output_.write(entries_[first][static_cast<std::size_t>(status)]);
  }
  std::string text = inarow::status_text(status, move.player, ids_);
  if (has_reason) text += ": " + inarow::explain(game_, move, status, ids_);
  output_.write(entry(text, first == 1));
}

void Report::end() {
  if (to_pass_over_ > 0) {
    --to_pass_over_;
    return;
  }
  if (is_list()) output_.write("]\n");
  if (format_ == Format::summary) write_summary();
  in_game_ = false;
}

void Report::abandon() {
  to_pass_over_ = 0;
  if (in_game_ && is_list()) output_.write("\n");
  in_game_ = false;
}

void Report::write_summary() {
  const std::size_t marks = game_.move_count();
  std::string result = "unfinished";
  if (const auto last = game_.last_move(); last && game_.over()) {
    result =
        fmt::format("{} on move {} at {}",
                    game_.won() ? inarow::status_text(Status::won, last->player, ids_) : "draw",
                    last_accepted_, inarow::to_string(last->cell()));
    if (explain_ && game_.won()) result += ", " + inarow::explain(game_, *last, Status::won);
  }
  output_.write(
      fmt::format("{}{}, {} refused\n", label_, inarow::printable(result), attempts_ - marks));
}

}  // namespace cli
