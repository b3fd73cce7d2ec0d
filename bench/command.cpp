// Times `inarow judge` against stock_judge, as whole processes that read a file and write a file.
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <inarow/write.hpp>
#include <sstream>

#include "timing.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;
using Command = std::vector<std::string>;

void run(Command command, const fs::path& output) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   0644);
  pid_t child = 0;
  int status = 1;
  if (posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0)
    waitpid(child, &status, 0);
  posix_spawn_file_actions_destroy(&actions);
  if (status != 0) throw std::runtime_error(command[0] + " failed");
}

std::string contents(const fs::path& path) {
  return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

// GNU time, because a child's own peak would include this process's memory at the fork.
double peak_megabytes(Command command, const fs::path& folder) {
  command.insert(command.begin(), {"time", "-f", "%M", "-o", folder / "peak"});
  run(command, "/dev/null");
  return std::stod(contents(folder / "peak")) * 1024 / 1e6;
}

std::string as_json(const Workload& game) { return inarow::to_json(game.rules, game.moves) + '\n'; }

std::string as_notation(const Workload& game) {
  const std::string json = as_json(game);
  const std::string_view moves = std::string_view(json).substr(json.find('['));
  return fmt::format("({}, {}, {})\n", game.rules.rows, game.rules.players,
                     moves.substr(0, moves.size() - 2));
}

std::string as_table(const Workload& game) {
  std::string text = fmt::format("{} {}\n", game.rules.rows, game.rules.players);
  for (const auto& move : game.moves)
    text += fmt::format("{} {} {}\n", move.player, move.row, move.col);
  return text;
}

struct File {
  std::string format, name, text;
};

// The peer reads the first file, which is JSON, reserving and growing. The command reads each.
void compare(const fs::path& folder, std::string_view label, std::size_t moves,
             const std::vector<File>& files, int rounds) {
  std::vector<Command> commands{{STOCK_JUDGE, folder / files[0].name, std::to_string(moves)},
                                {STOCK_JUDGE, folder / files[0].name, "0"}};
  for (const File& file : files) {
    std::ofstream(folder / file.name) << file.text;
    commands.push_back({INAROW_COMMAND, "judge", folder / file.name});
  }
  const fs::path output = folder / "output";
  std::string expected;
  std::vector<std::function<void()>> sides;
  for (const Command& command : commands) {
    fs::remove(output);
    run(command, output);
    if (expected.empty()) expected = contents(output);
    if (contents(output) != expected) throw std::logic_error("the sides disagree");
    sides.emplace_back([&] { run(command, output); });
  }
  const auto times = race(sides, rounds);
  const std::size_t peer = times[0] < times[1] ? 0 : 1;
  const double peer_peak = peak_megabytes(commands[peer], folder);
  for (std::size_t i = 2; i < commands.size(); ++i) {
    fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f}x | {:.0f} | {:.0f} |\n", label,
               files[i - 2].format, times[peer] * 1e3, times[i] * 1e3, times[peer] / times[i],
               peer_peak, peak_megabytes(commands[i], folder));
  }
}

void compare_all(const fs::path& folder) {
  fs::create_directories(folder);
  fmt::print(
      "\n### The command, whole process\n\n| Input | Format | Peer, ms | `inarow judge`, ms | "
      "Ratio | Peer, MB | `inarow judge`, MB |\n|---|---|--:|--:|--:|--:|--:|\n");
  for (const std::size_t moves : {200'000U, 2'000'000U}) {
    for (const Shape shape : {Shape::scattered, Shape::packed}) {
      const Workload game = long_game(shape, 2, 3, moves);
      compare(folder, fmt::format("{} {}", moves, name_of(shape)), moves,
              {{"JSON", "game.json", as_json(game)},
               {"notation", "game.txt", as_notation(game)},
               {"table", "game.tsv", as_table(game)}},
              moves > 200'000 ? 5 : 41);
    }
  }
  std::string lines;
  std::size_t moves = 0;
  for (const Workload& game : short_games({5, 5, 2, 3}, 100'000)) {
    lines += as_json(game);
    moves += game.moves.size();
  }
  compare(folder, "100000 games on 5 x 5", moves, {{"JSON Lines", "games.jsonl", lines}}, 11);
  compare(folder, "6 moves", 6,
          {{"JSON", "game.json", as_json(long_game(Shape::scattered, 2, 3, 6))}}, 201);
}

}  // namespace
}  // namespace bench

int main() try { bench::compare_all(SCRATCH_FOLDER); } catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
