#include "wording.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <inarow/printable.hpp>
#include <inarow/text.hpp>

#include "../descriptor.hpp"
#include "game_text.hpp"

namespace cli {
namespace {

bool concerns_an_attempt(const Failure& failure) {
  return !failure.trial.returned && failure.trial.difference < failure.game.moves.size();
}

// Up to and including the attempt that differs.
std::pair<inarow::Game, inarow::Status> played_to_difference(const Failure& failure) {
  inarow::Game game(failure.game.rules);
  inarow::Status status{};
  for (std::size_t i = 0; i <= failure.trial.difference; ++i)
    status = game.play(failure.game.moves[i]);
  return {std::move(game), status};
}

std::string shortened(std::string_view text, std::size_t most) {
  return inarow::printable(text.substr(0, most)) + (text.size() > most ? "..." : "");
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::passed: return "passed";
    case Verdict::wrong_answer: return "wrong answer";
    case Verdict::kept_state: return "state kept between calls";
    case Verdict::crashed: return "crashed";
    case Verdict::too_slow: return "too slow";
    case Verdict::hung: return "hung";
    case Verdict::too_much_output: return "too much output";
    case Verdict::too_much_memory: return "too much memory";
    case Verdict::not_run: return "not run";
    case Verdict::interrupted: return "interrupted";
  }
  return "";
}

std::string printable_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(line.substr(0, line.find_last_not_of('\r') + 1));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  // A stack trace has its message at one end or the other.
  constexpr std::size_t kept = 8;
  if (lines.size() > 2 * kept + 1) {
    lines.erase(lines.begin() + kept + 1, lines.end() - kept);
    lines[kept] = "...";
  }
  std::string result;
  for (const std::string_view line : lines) {
    const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
    result += (tabs > 0 ? "    " : "") + shortened(line.substr(tabs), 200) + '\n';
  }
  return result;
}

bool is_long(const Failure& failure) {
  std::size_t moves = failure.game.moves.size();
  for (const inarow::Record& game : failure.earlier) moves += game.moves.size() + 1;
  return moves > 40;
}

std::string save_games(const Finding& finding, const Failure& failure) try {
  std::string text;
  for (const inarow::Record& game : failure.earlier) text += notation_of(game) + '\n';
  text += finding.function.empty() ? program_input(failure.game) : notation_of(failure.game) + '\n';
  std::string path =
      std::filesystem::temp_directory_path() / fmt::format("inarow-{}-XXXXXX", finding.game_name);
  const OwnedDescriptor file(mkstemp(path.data()));
  if (const int error = write_all(file.get(), text)) {
    unlink(path.c_str());
    throw std::system_error(error, std::generic_category());
  }
  return inarow::printable(path);
} catch (const std::system_error& error) {
  return fmt::format("(no temporary file could be written: {})", error.code().message());
}

std::string difference_in(const Failure& failure) {
  const Trial& trial = failure.trial;
  if (trial.returned) return "It must return a list of statuses, one for each attempt.";
  if (!concerns_an_attempt(failure)) {
    return fmt::format("There are more statuses than attempts. The first too many is {}.",
                       literal_of(trial.items[trial.difference]));
  }
  const inarow::Move move = failure.game.moves[trial.difference];
  const auto [game, status] = played_to_difference(failure);
  const std::string why = status == inarow::Status::continues
                              ? "the move is legal, and makes no three in a row"
                              : inarow::explain(game, move, status);
  return fmt::format("Attempt {}, [{}, {}, {}], is '{}': {}. Yours is {}.", trial.difference + 1,
                     move.player, move.row, move.col, inarow::status_text(status, move.player), why,
                     trial.difference < trial.items.size()
                         ? literal_of(trial.items[trial.difference])
                         : "missing");
}

std::string board_at_difference(const Failure& failure, const inarow::View& view) {
  if (!concerns_an_attempt(failure)) return "";
  const inarow::Cell cell = failure.game.moves[failure.trial.difference].cell();
  inarow::View window = view;
  window.centre = cell;
  window.rows = std::min<std::int64_t>(view.rows, 9);
  window.width = std::min<std::int64_t>(view.width, 60);
  return inarow::draw_board(played_to_difference(failure).first, window);
}

std::string literal_of(const Item& item) {
  const std::string text = shortened(item.text, 60);
  return item.is_string ? "'" + text + "'" : text;
}

}  // namespace cli
