#include "runner.hpp"

#include <fmt/format.h>
#include <simdjson.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <inarow/write.hpp>

#include "game_text.hpp"

namespace cli {
namespace {

using simdjson::dom::element;

std::string ending_of(int status) {
  if (WIFEXITED(status)) return fmt::format("It ended with exit status {}.", WEXITSTATUS(status));
  return fmt::format("It ended by signal {} ({}).", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

// As far as the process tells, before its answer is read.
Trial trial_of(const Reply& reply, bool may_end) {
  Trial trial;
  trial.verdict = reply.breach;
  trial.printed = reply.printed;
  if (trial.verdict == Verdict::passed && reply.exit && (!may_end || reply.exit->status != 0)) {
    trial.verdict = Verdict::crashed;
    trial.error = ending_of(reply.exit->status);
  }
  return trial;
}

// Spaces at the end of a line do not count, nor do empty lines at the end.
std::vector<Item> lines_of(std::string_view text, std::size_t most) {
  const auto trimmed = [](std::string_view part) {
    return part.substr(0, part.find_last_not_of(" \t\r\n") + 1);
  };
  std::vector<Item> lines;
  for (text = trimmed(text); !text.empty() && lines.size() < most;) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back({std::string(trimmed(line))});
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

std::string text_of(element value) { return std::string(std::string_view(value)); }

std::vector<std::string> texts_of(simdjson::dom::array values) {
  std::vector<std::string> texts;
  for (const element value : values) texts.push_back(text_of(value));
  return texts;
}

bool has(simdjson::dom::array numbers, std::int64_t wanted) {
  for (const element number : numbers) {
    if (static_cast<std::int64_t>(number) == wanted) return true;
  }
  return false;
}

Function function_of(element entry) {
  return {.owner = text_of(entry["owner"]),
          .name = text_of(entry["name"]),
          .parameters = texts_of(entry["parameters"]),
          .uses = texts_of(entry["uses"]),
          .takes_one = has(entry["takes"], 1),
          .takes_three = has(entry["takes"], 3),
          .owner_takes_nothing = has(entry["owner_takes"], 0),
          .owner_takes_rules = has(entry["owner_takes"], 2),
          .exported = static_cast<bool>(entry["exported"])};
}

void read_answer(element answer, Trial& trial) {
  if (element value; answer["error"].get(value) == simdjson::SUCCESS) {
    trial.verdict = Verdict::crashed;
    trial.error = text_of(value);
  } else if (answer["returned"].get(value) == simdjson::SUCCESS) {
    trial.returned = text_of(value);
  } else {
    trial.seconds = static_cast<double>(answer["seconds"]);
    for (const element item : simdjson::dom::array(answer["statuses"]))
      trial.items.push_back(
          {text_of(item.is_string() ? item : item.at(0).value()), item.is_string()});
  }
}

Trial read_adapter(const Reply& reply, auto read) {
  Trial trial = trial_of(reply, false);
  if (trial.verdict != Verdict::passed) return trial;
  try {
    simdjson::dom::parser parser;
    read(parser.parse(reply.answer), trial);
  } catch (const simdjson::simdjson_error&) {
    trial.verdict = Verdict::crashed;
    trial.error = "It wrote to descriptor 4, which carries its answers.";
  }
  return trial;
}

void compare(const inarow::Record& game, Trial& trial) {
  const std::vector<std::string> expected = expected_statuses(game);
  const auto [given, due] =
      std::ranges::mismatch(trial.items, expected, [](const Item& item, const std::string& text) {
        return item.is_string && item.text == text;
      });
  trial.difference = static_cast<std::size_t>(due - expected.begin());
  if (trial.returned || given != trial.items.end() || due != expected.end())
    trial.verdict = Verdict::wrong_answer;
}

}  // namespace

Runner::Runner(const Host& host, Program program, Limits limits)
    : host_(host), program_(std::move(program)), limits_(limits) {}

Listing Runner::load() {
  stop();
  // An interpreter needs a while to start, whatever the limit for a game.
  const Limits limits{std::max(limits_.seconds, 2.0), limits_.waiting, limits_.memory};
  const Reply reply =
      process_.emplace(host_, program_.command, Process::Talk::lines).ask("", limits);
  if (reply.exit) stop();
  Listing listing;
  listing.loading = read_adapter(reply, [&](element answer, Trial& trial) {
    trial.error = text_of(answer["load_error"]);
    if (!trial.error.empty()) trial.verdict = Verdict::crashed;
    for (const element entry : simdjson::dom::array(answer["functions"]))
      listing.functions.push_back(function_of(entry));
  });
  return listing;
}

Trial Runner::play(const inarow::Record& game, const Limits& limits) {
  Trial trial = keeps_process() ? ask_adapter(game, limits) : ask_command(game, limits);
  if (trial.verdict == Verdict::passed) compare(game, trial);
  if (trial.verdict == Verdict::passed && trial.seconds > limits.seconds)
    trial.verdict = Verdict::too_slow;
  return trial;
}

Trial Runner::play_alone(const inarow::Record& game, const Limits& limits) {
  stop();
  Trial trial = play(game, limits);
  if (stop() > limits.memory && trial.verdict == Verdict::passed)
    trial.verdict = Verdict::too_much_memory;
  return trial;
}

std::uint64_t Runner::stop() {
  if (process_) peak_memory_ = process_->stop().peak_memory;
  process_.reset();
  return peak_memory_;
}

Runner Runner::without_calls() const {
  Program program = program_;
  program.command.emplace_back("without-calls");
  return {host_, std::move(program), limits_};
}

Trial Runner::ask_command(const inarow::Record& game, const Limits& limits) {
  process_.emplace(host_, program_.command, Process::Talk::once);
  const Reply reply = process_->ask(program_input(game), limits);
  Trial trial = trial_of(reply, true);
  trial.items = lines_of(reply.answer, game.moves.size() + 10);
  trial.seconds = process_->stop().seconds;
  if (stop() > limits.memory) trial.verdict = Verdict::too_much_memory;
  return trial;
}

Trial Runner::ask_adapter(const inarow::Record& game, const Limits& limits) {
  if (!process_) {
    if (Trial loading = load().loading; !process_) return loading;
  }
  // The adapter's own work is not the solution's.
  const double allowance = 5e-6 * static_cast<double>(game.moves.size());
  const Reply reply = process_->ask(inarow::to_json(game.rules, game.moves) + '\n',
                                    {limits.seconds + allowance, limits.waiting, limits.memory});
  if (reply.exit) stop();
  return read_adapter(reply, read_answer);
}

}  // namespace cli
