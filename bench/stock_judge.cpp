// The command's peer: simdjson On-Demand feeds a plain array if the board is small, and otherwise
// the tuned referee. The output is written once.
#include <simdjson.h>

#include <cstdio>
#include <string>

#include "peers.hpp"

namespace {

template <class Referee>
void play(auto& game, const bench::Rules& rules, std::size_t marks_at_most, std::string& output) {
  Referee referee(rules);
  referee.reserve(marks_at_most);
  for (auto move : game["moves"]) {
    std::array<std::int64_t, 3> parts{};
    std::size_t count = 0;
    for (const std::int64_t part : move) parts.at(count++) = part;
    switch (referee.play({parts[0], parts[1], parts[2]})) {
      case bench::Status::continues: output += "Continue\n"; break;
      case bench::Status::won: output += std::to_string(parts[0]) + " won\n"; break;
      case bench::Status::game_over: output += "Game Over\n"; break;
      default: output += "Invalid move\n";
    }
  }
}

// Takes the keys in the order in which the benchmark writes them, which spares it a second pass.
void judge(auto&& game, std::size_t marks_at_most, std::string& output) {
  const std::int64_t n = game["n"];
  const bench::Rules rules{.rows = n, .cols = n, .players = game["k"]};
  if (n <= 1000 && rules.players < 256) return play<bench::PlainArray>(game, rules, 0, output);
  play<bench::Tuned>(game, rules, marks_at_most, output);
}

}  // namespace

// Usage: stock_judge FILE MOVES. It reserves room for that many marks, or grows if that is 0.
int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const std::string_view path = argv[1];
  const std::size_t moves = std::stoul(argv[2]);
  const simdjson::padded_string text = simdjson::padded_string::load(path);
  simdjson::ondemand::parser parser;
  std::string output;
  output.reserve(text.size() * 2);
  if (path.ends_with(".jsonl")) {
    simdjson::ondemand::document_stream games = parser.iterate_many(text);
    for (auto game : games) {
      if (!output.empty()) output += '\n';
      judge(game, moves, output);
    }
  } else {
    judge(parser.iterate(text), moves, output);
  }
  return std::fwrite(output.data(), 1, output.size(), stdout) == output.size() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
