#include "game_text.hpp"

#include <fmt/format.h>

#include <inarow/text.hpp>
#include <iterator>

namespace cli {

std::string program_input(const inarow::Record& game) {
  std::string text =
      fmt::format("{} {}\n{}\n", game.rules.rows, game.rules.players, game.moves.size());
  for (const auto& [player, row, col] : game.moves)
    fmt::format_to(std::back_inserter(text), "{} {} {}\n", player, row, col);
  return text;
}

std::string notation_of(const inarow::Record& game) {
  std::string text = fmt::format("({}, {}, [", game.rules.rows, game.rules.players);
  const char* separator = "";
  for (const auto& [player, row, col] : game.moves) {
    fmt::format_to(std::back_inserter(text), "{}[{}, {}, {}]", separator, player, row, col);
    separator = ", ";
  }
  return text + "])";
}

std::vector<std::string> expected_statuses(const inarow::Record& game) {
  return inarow::process_moves(game.rules.rows, game.rules.players, game.moves);
}

}  // namespace cli
