#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <inarow/text.hpp>

namespace cli {

using inarow::Move;
using inarow::Status;

Report::Report(const JudgeOptions& options, Output& output)
    : format_(options.format), explain_(options.explain), output_(output) {
  for (std::size_t status = 0; status < later_entries_.size(); ++status) {
    later_entries_[status] =
        Output::Snippet(entry(inarow::status_text(static_cast<Status>(status), 0), false));
  }
}

std::string Report::entry(const std::string& text, bool first) const {
  if (!is_list()) return text + '\n';
  // As in Python's repr, a text with an apostrophe gets double quotes.
  const char quote = format_ == Format::python && text.find('\'') == std::string::npos ? '\'' : '"';
  return (first ? "" : ", ") + (quote + text) + quote;
}

void Report::begin(const inarow::Rules& rules) {
  game_ = inarow::Game(rules);
  attempts_ = last_accepted_ = 0;
  if (is_list()) output_.write("[");
  if (format_ == Format::lines && !first_game_) output_.write("\n");
  first_game_ = false;
  in_game_ = true;
}

void Report::moves(std::span<const Move> moves) {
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
  if (attempts_ > 0 && status != Status::won && !has_reason) [[likely]] {
    output_.write(later_entries_[static_cast<std::size_t>(status)]);
    return;
  }
  std::string text = inarow::status_text(status, move.player);
  if (has_reason) text += ": " + inarow::explain(game_, move, status);
  output_.write(entry(text, attempts_ == 0));
}

void Report::end() {
  if (is_list()) output_.write("]\n");
  if (format_ == Format::summary) write_summary();
  in_game_ = false;
}

void Report::abandon() {
  if (in_game_ && is_list()) output_.write("\n");
  in_game_ = false;
}

void Report::write_summary() {
  const std::size_t marks = game_.move_count();
  std::string result = "unfinished";
  if (const auto last = game_.last_move(); last && game_.over()) {
    result = fmt::format("{} on move {} at {}",
                         game_.won() ? inarow::status_text(Status::won, last->player) : "draw",
                         last_accepted_, inarow::to_string(last->cell()));
    if (explain_ && game_.won()) result += ", " + inarow::explain(game_, *last, Status::won);
  }
  output_.write(fmt::format("{}{}, {} refused\n", label_, result, attempts_ - marks));
}

}  // namespace cli
