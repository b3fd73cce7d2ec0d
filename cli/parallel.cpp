#include "parallel.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <future>
#include <string>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

namespace cli {
namespace {

constexpr std::uint64_t part_size = 1 << 19;

struct Part {
  std::uint64_t end = 0, games = 0;
  std::string output;
  std::vector<std::tuple<std::string, std::string, std::string>> overrides;
  bool ends_with_game = false;
};

class PartReport final : public Report {
 public:
  PartReport(const JudgeOptions& options, Output& output, Part& part)
      : Report(options, output), part_(part) {}

  void end() override {
    Report::end();
    ++part_.games;
    part_.ends_with_game = true;
  }
  void passed_over() override { part_.ends_with_game = false; }
  void overridden(std::string_view rule, std::string_view was, std::string_view is) override {
    const auto same = [&](const auto& known) { return std::get<0>(known) == rule; };
    if (std::ranges::none_of(part_.overrides, same)) part_.overrides.emplace_back(rule, was, is);
  }

 private:
  Part& part_;
};

// A part that was cut out of the middle of a game is malformed, so a wrong cut is never believed.
Part judge_part(const InputFile& file, const JudgeOptions& options, const std::string& label,
                std::uint64_t start, std::uint64_t end, std::string spare) try {
  Part part;
  part.end = end;
  part.output = std::move(spare);
  part.output.clear();
  part.output.reserve(static_cast<std::size_t>(end - start));
  Output output(part.output);
  PartReport report(options, output, part);
  report.set_label(label);
  const auto read = [&](std::span<char> buffer) {
    const auto wanted =
        static_cast<std::size_t>(std::min<std::uint64_t>(buffer.size(), end - start));
    const std::size_t count = file.read_at(start, buffer.first(wanted));
    start += count;
    return count;
  };
  inarow::read_games(read, options.rules, report);
  output.flush();
  return part;
} catch (const std::exception&) {
  return {};  // reading the file in one piece will find the fault again, with its line
}

// The start of the first line that begins with a brace and follows one, soon after this offset.
std::optional<std::uint64_t> game_after(const InputFile& file, std::uint64_t offset) {
  std::array<char, 1 << 15> window;
  const std::string_view text(window.data(), file.read_at(offset, window));
  for (const std::string_view seam : {"}\n{", "}\r\n{"}) {
    if (const std::size_t at = text.find(seam); at != std::string_view::npos)
      return offset + at + seam.size() - 1;
  }
  return std::nullopt;
}

}  // namespace

bool judge_in_parallel(InputFile& file, const JudgeOptions& options, Report& report,
                       const std::function<void(std::uint64_t bytes)>& after_part) {
  const std::uint64_t size = file.size().value_or(0);
  char first = 0;
  if (size < 4 * part_size || file.read_at(0, {&first, 1}) == 0 || first != '{') return false;

  const unsigned cores = std::thread::hardware_concurrency();
  std::deque<std::future<Part>> running;
  std::string spare;  // an earlier part's output, since fresh memory is slow to touch
  std::uint64_t games = 0;
  std::uint64_t done = 0;
  for (std::uint64_t start = 0; done < size;) {
    while (start < size && running.size() <= cores) {
      const auto end = size - start < 2 * part_size ? size : game_after(file, start + part_size);
      if (!end) break;  // the games are long
      running.push_back(std::async(judge_part, std::cref(file), std::cref(options), report.label(),
                                   start, *end, std::exchange(spare, {})));
      start = *end;
    }
    Part part = running.empty() ? Part{} : running.front().get();
    if (!part.ends_with_game) {
      report.pass_over(games);
      return false;
    }
    running.pop_front();
    for (const auto& [rule, was, is] : part.overrides) report.overridden(rule, was, is);
    report.append(part.output);
    spare = std::move(part.output);
    games += part.games;
    after_part(done = part.end);
  }
  file.skip_to_end();
  return true;
}

}  // namespace cli
