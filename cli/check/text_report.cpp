#include "text_report.hpp"

#include <fmt/format.h>

#include "../terminal.hpp"
#include "game_text.hpp"
#include "wording.hpp"

namespace cli {
namespace {

// A long list shows only the part about `focus`.
std::string list_of(const std::vector<Item>& items, std::size_t focus, bool whole) {
  const std::size_t first = whole ? 0 : focus - std::min<std::size_t>(focus, 2);
  const std::size_t end = whole ? items.size() : std::min(items.size(), focus + 3);
  std::vector<std::string> parts;
  if (first > 0) parts.emplace_back("...");
  for (std::size_t i = first; i < end; ++i) parts.push_back(literal_of(items[i]));
  if (end < items.size()) parts.emplace_back("...");
  return fmt::format("[{}]", fmt::join(parts, ", "));
}

std::string input_lines(const Finding& finding, const Failure& failure) {
  const bool after_others = !failure.earlier.empty();
  if (is_long(failure)) {
    return fmt::format(
        "{}Input: {}\n",
        after_others ? "The last game in this file passes alone, and fails after the others.\n"
                     : "",
        save_games(finding, failure));
  }
  std::string text =
      after_others ? "This game passes alone, and fails after an earlier call.\n" : "";
  for (const inarow::Record& game : failure.earlier)
    text += fmt::format("Earlier call: {}\n", notation_of(game));
  return text + fmt::format("Input: {}\n", notation_of(failure.game));
}

std::string wrong_answer_lines(const Failure& failure) {
  const Trial& trial = failure.trial;
  std::vector<Item> expected;
  for (std::string& status : expected_statuses(failure.game))
    expected.push_back({std::move(status)});
  const bool whole = !is_long(failure);
  const std::string board = board_at_difference(failure, screen_view());
  return fmt::format("Expected Output: {}\nYour Output:     {}\n{}\n{}{}",
                     list_of(expected, trial.difference, whole),
                     trial.returned ? literal_of({*trial.returned, false})
                                    : list_of(trial.items, trial.difference, whole),
                     difference_in(failure), board.empty() ? "" : "\n", board);
}

std::string section(std::string_view heading, std::string_view text) {
  return text.empty() ? "" : fmt::format("\n{}:\n{}", heading, printable_lines(text));
}

std::string headline(const Finding& finding) {
  if (finding.verdict == Verdict::not_run) return fmt::format("not run: {}", finding.reason);
  if (finding.verdict == Verdict::passed) return fmt::format("passed all {} games", finding.games);
  return fmt::format("{} {}", name_of(finding.verdict),
                     finding.game_name.empty() ? "while loading" : "in game " + finding.game_name);
}

std::string row(std::size_t name_width, std::string_view name, std::string_view verdict,
                std::string_view seconds, std::string_view memory, std::string_view detail) {
  std::string line =
      fmt::format("{:{}}  {:24}  {:>7}  {:>8}  {}", name, std::max<std::size_t>(name_width, 8),
                  verdict, seconds, memory, detail);
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

}  // namespace

std::string full_report(const Finding& finding) {
  std::string text = finding.solution;
  if (!finding.function.empty()) text += fmt::format(" ({})", finding.function);
  text += fmt::format(": {}\n", headline(finding));
  if (finding.verdict == Verdict::not_run) return text;
  if (finding.verdict == Verdict::passed) {
    text += fmt::format("The largest, of 200,000 moves, took up to {:.2f} s of CPU and {} MiB.\n",
                        finding.seconds, finding.peak_memory >> 20);
  }
  if (!finding.reason.empty()) text += finding.reason + '\n';
  if (const auto& failure = finding.failure) {
    text += input_lines(finding, *failure);
    if (failure->trial.verdict == Verdict::wrong_answer) text += wrong_answer_lines(*failure);
    text += section("Error", failure->trial.error) + section("It printed", failure->trial.printed);
  }
  if (finding.loading.verdict != Verdict::passed) {
    text += section("Error while loading", finding.loading.error);
    if (!finding.failure) text += section("It printed", finding.loading.printed);
  }
  for (const std::string& note : finding.notes) text += fmt::format("Note: {}\n", note);
  return text;
}

std::string table_heading(std::size_t name_width) {
  return row(name_width, "Solution", "Verdict", "CPU", "Memory", "Detail");
}

std::string table_row(const Finding& finding, std::size_t name_width) {
  const bool passed = finding.verdict == Verdict::passed;
  const std::string detail = passed ? fmt::format("{}", fmt::join(finding.notes, " "))
                             : finding.verdict == Verdict::not_run ? finding.reason
                             : finding.game_name.empty()           ? "while loading"
                                                                   : "game " + finding.game_name;
  return row(name_width, finding.solution, name_of(finding.verdict),
             passed ? fmt::format("{:.2f} s", finding.seconds) : "",
             passed ? fmt::format("{} MiB", finding.peak_memory >> 20) : "", detail);
}

}  // namespace cli
