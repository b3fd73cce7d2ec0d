// inarow solve: one game in, what the player to move can force out.
#include <fmt/format.h>

#include <csignal>
#include <inarow/inarow.hpp>

#include "commands.hpp"
#include "input_file.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using inarow::Game;
using inarow::Result;
using inarow::Solution;

volatile std::sig_atomic_t interrupted = 0;

inarow::NamedRecord read_position(const SolveOptions& options) {
  const inarow::PartialRules& rules = options.rules;
  if (options.file) return InputFile(*options.file).read_one_game(rules);
  const bool has_rules =
      rules.rows || rules.cols || rules.players || rules.win_length || !rules.ids.empty();
  if (has_rules && isatty(STDIN_FILENO) != 0) return empty_record(rules);
  InputFile input("-");
  if (has_rules && !input.ready_within(1000)) {
    print_error("Waiting for a game on standard input. For the empty board, add </dev/null.\n");
  }
  return has_rules && input.at_end() ? empty_record(rules) : input.read_one_game(rules);
}

Solution search(const Game& game, inarow::Budget budget) {
  Progress progress;
  budget.keep_going = [&](std::uint64_t nodes) {
    progress.update([&] { return fmt::format("{} nodes; Ctrl-C stops", nodes); });
    return interrupted == 0;
  };
  const auto previous = std::signal(SIGINT, [](int) { interrupted = 1; });
  Solution solution = inarow::solve(game, budget);
  std::signal(SIGINT, previous);
  return solution;
}

// What the result alone would leave unsaid.
std::string notes_on(const Game& game, const Solution& solution, const inarow::PlayerIds& ids) {
  if (const auto win = game.win()) {
    return fmt::format("The game is over: {}.\n", inarow::printable(inarow::status_text(
                                                      inarow::Status::won, win->player, ids)));
  }
  if (game.full()) return "The game is over: the board is full.\n";
  std::string notes;
  if (game.rules().players > 2) {
    notes += "This is against all the other players together: a line by any of them is a loss.\n";
  }
  if (solution.result == Result::unknown) {
    notes += interrupted != 0     ? "Interrupted before a proof"
             : solution.cut_short ? "The budget of time, nodes or memory ended before a proof"
                                  : "No proof fits the solver's limits, whatever the budget";
    notes += "; the move is the best so far.\n";
  }
  return notes;
}

std::string variation_text(std::span<const inarow::Move> moves, const inarow::PlayerIds& ids) {
  constexpr std::size_t most_shown = 256;
  if (moves.empty()) return "";
  const auto shown = moves.first(std::min(moves.size(), most_shown));
  return fmt::format("Variation: {}\n", inarow::moves_to_json(shown, ids)) +
         (moves.size() > most_shown
              ? fmt::format("That is {} of its {} moves; --output json has them all.\n", most_shown,
                            moves.size())
              : "");
}

}  // namespace

int run_solve(const SolveOptions& options) {
  const inarow::NamedRecord record = read_position(options);
  Game game(record.rules);
  std::string notes = play_record(game, record);
  const Solution solution = search(game, options.budget);
  notes += notes_on(game, solution, record.ids);

  Output output;
  const auto& [result, move, nodes, cut_short, variation] = solution;
  if (options.json) {
    print_error(notes);
    output.write(fmt::format(R"({{"result": "{}", "move": {}, "nodes": {}, "variation": {}}})"
                             "\n",
                             inarow::to_string(result),
                             move ? fmt::format("[{}, {}]", move->row, move->col) : "null", nodes,
                             inarow::moves_to_json(variation, record.ids)));
  } else {
    inarow::View view = screen_view();
    view.suggestion = move;
    output.write(inarow::draw_board(game, view, record.ids) + "\n");
    if (move) {
      output.write(fmt::format(
          "Result: {} for player {}\nMove: {}\nNodes: {}\n", inarow::to_string(result),
          player_name(game.rules(), game.turn(), record.ids), inarow::to_string(*move), nodes));
    }
    output.write(variation_text(variation, record.ids) + notes);
  }
  output.flush();
  return 0;
}

}  // namespace cli
