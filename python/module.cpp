// inarow._core: statuses, the reader and the search.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "batch.hpp"
#include "game.hpp"
#include "records.hpp"
#include "threads.hpp"

namespace python {
namespace {

using namespace inarow;
using namespace nb::literals;

Budget budget_of(std::optional<double> seconds, std::optional<Whole> nodes, Whole memory) {
  return {seconds, nodes ? std::optional(count_of(*nodes, "nodes")) : std::nullopt,
          size_of(memory, "memory")};
}

void bind_status(nb::module_& module) {
  nb::enum_<Status>(module, "Status", nb::is_arithmetic(), "What became of an attempt.")
      .value("CONTINUES", Status::continues)
      .value("WON", Status::won)
      .value("GAME_OVER", Status::game_over)
      .value("UNKNOWN_PLAYER", Status::unknown_player)
      .value("OUT_OF_TURN", Status::out_of_turn)
      .value("OFF_BOARD", Status::off_board)
      .value("CELL_TAKEN", Status::cell_taken)
      .def_prop_ro(
          "accepted", [](Status status) { return accepted(status); },
          "Whether the move left a mark.");
  module.def(
      "status_text",
      [](Whole status, Player player) {
        const std::uint64_t value = count_of(status, "status");
        if (value >= status_count) throw nb::value_error("expected a Status");
        const bool is_text = nb::isinstance<nb::str>(player.object);
        return status_text(
            static_cast<Status>(value),
            nb::cast<std::string>(is_text ? nb::borrow(player.object)
                                          : nb::str(nb::int_(read_whole(player.object)))));
      },
      "status"_a, "player"_a,
      "'Continue', '2 won', 'Game Over' or 'Invalid move', from a Status or its value.");
}

void bind_reader(nb::module_& module) {
  using Given = std::optional<Whole>;
  module.def(
      "read_games",
      [](const nb::str& text, Given rows, Given cols, std::optional<PlayersGiven> players,
         Given win_length) {
        const auto given = [](Given rule, const char* name) {
          return rule ? std::optional(read_whole(rule->object, name)) : std::nullopt;
        };
        PartialRules options{given(rows, "rows: "),
                             given(cols ? cols : rows, "cols: "),
                             {},
                             given(win_length, "win_length: ")};
        if (players) {
          const auto [count, ids] = read_players(players->object, "players: ");
          options.players = count;
          options.ids = ids;
        }
        return read_records(text, options);
      },
      "text"_a, nb::kw_only(), "rows"_a = nb::none(), "cols"_a = nb::none(),
      "players"_a = nb::none(), "win_length"_a = nb::none(),
      "Every game in a text: JSON, the problem's notation or a table. Raises ReadError.\n\n"
      "Rules given here replace the text's. As in Game, rows alone make a square.");
}

void bind_search(nb::module_& module) {
  module.def(
      "solve",
      [](Match game, std::optional<double> seconds, std::optional<Whole> nodes, Whole memory) {
        NamedSolution solution{
            interruptible(budget_of(seconds, nodes, memory),
                          [&](const Budget& budget) { return solve(game, budget); }),
            {}};
        for (const Move& move : solution.variation) solution.moves.push_back(named(game, move));
        return solution;
      },
      "game"_a, nb::kw_only(), "seconds"_a = nb::none(), "nodes"_a = nb::none(),
      "memory"_a = Budget{}.memory,
      "What the player to move can force against all the others together.\n\n"
      "With no limit of seconds or nodes it takes up to 60 seconds. Memory is in bytes.");
  module.def(
      "choose_move",
      [](Match game, const std::string& level, std::optional<double> seconds,
         std::optional<Whole> nodes, Whole memory, Whole any_seed) {
        const std::uint64_t seed =
            PyLong_AsUnsignedLongLongMask(as_int(any_seed.object, "seed: ").ptr());
        const auto search = [&](const Budget& budget) {
          return choose_move(game, level_named(level), budget, seed);
        };
        return named(game, interruptible(budget_of(seconds, nodes, memory), search));
      },
      "game"_a, "level"_a = "best", nb::kw_only(), "seconds"_a = nb::none(), "nodes"_a = nb::none(),
      "memory"_a = Budget{}.memory, "seed"_a = 0,
      "The computer's move at level 'easy', 'normal' or 'best', or None if the game has ended.\n\n"
      "With no limit of seconds or nodes it takes up to a second. A seed and nodes make it "
      "repeatable.");
}

}  // namespace
}  // namespace python

NB_MODULE(_core, module) {
  using namespace python;
  nb::set_leak_warnings(false);  // a game still alive at exit is no fault of the user's
  main_thread = nb::cast<unsigned long>(
      nb::module_::import_("threading").attr("main_thread")().attr("ident"));
  bind_status(module);
  bind_game(module);
  bind_reader(module);
  bind_search(module);
  bind_batches(module);
  module.def("version", [] { return INAROW_VERSION; });
}
