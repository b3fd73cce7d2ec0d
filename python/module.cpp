// inarow._core. A Game is only ever touched under the GIL: work without it is done on a copy.
#include <nanobind/make_iterator.h>
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <array>
#include <cstring>
#include <functional>

#include "casters.hpp"
#include "records.hpp"
#include "threads.hpp"

namespace python {
namespace {

using namespace inarow;
using namespace nb::literals;

Move move_of(Whole player, Whole row, Whole col) { return {player.get(), row.get(), col.get()}; }

Rules rules_of(Whole rows, Whole cols, Whole players, Whole win_length) {
  return {read_whole(rows.object, "rows: "), read_whole(cols.object, "cols: "),
          read_whole(players.object, "players: "), read_whole(win_length.object, "win_length: ")};
}

// A list with an object for each status. `make` is called once for each distinct status, which is
// enough, since a game has one winner at most.
template <class Item>
nb::typed<nb::list, Item> list_of(std::span<const Status> statuses, auto make) {
  auto list = nb::steal<nb::list>(PyList_New(std::ssize(statuses)));
  if (!list.is_valid()) throw nb::python_error();
  std::array<nb::object, status_count> made;
  for (std::size_t i = 0; i < statuses.size(); ++i) {
    nb::object& item = made[static_cast<std::size_t>(statuses[i])];
    if (!item.is_valid()) item = nb::cast(make(statuses[i]));
    PyList_SET_ITEM(list.ptr(), static_cast<Py_ssize_t>(i), item.inc_ref().ptr());
  }
  return list;
}

std::vector<Status> play_while_reading(Game& game, MoveReader& reader) {
  return inarow::play_all(game, std::ref(reader), reader.size());
}

auto process(Whole n, Whole k, Moves moves) {
  const std::int64_t side = read_whole(n.object, "n: ");
  Game game({.rows = side, .cols = side, .players = read_whole(k.object, "k: ")});
  MoveReader reader(moves.object);
  const std::vector<Status> statuses = play_while_reading(game, reader);
  const std::int64_t last_player = game.last_move().value_or(Move{}).player;
  return list_of<nb::str>(statuses,
                          [&](Status status) { return status_text(status, last_player); });
}

auto judge_moves(Game game, Moves moves) {
  MoveReader reader(moves.object);
  return list_of<Status>(play_while_reading(game, reader), std::identity());
}

auto play_all(Game& game, Moves moves) {
  MoveReader reader(moves.object);
  if (reader.is_plain()) return list_of<Status>(play_while_reading(game, reader), std::identity());
  // Python code could reach this game, so all of it runs before the first move is played.
  std::vector<Move> all;
  for (Move move{}; reader({&move, 1}) == 1;) all.push_back(move);
  std::vector<Status> statuses(all.size());
  game.play(all, statuses);
  return list_of<Status>(statuses, std::identity());
}

nb::bytearray judge_array(
    Game game, const nb::ndarray<const std::int64_t, nb::shape<-1, 3>, nb::c_contig>& moves) {
  std::size_t done = 0;
  // A copy, because another thread may be writing to the array.
  const auto copy_chunk = [&](std::span<Move> chunk) {
    const std::size_t count = std::min(chunk.size(), moves.shape(0) - done);
    std::memcpy(chunk.data(), moves.data() + 3 * done, count * sizeof(Move));
    done += count;
    return count;
  };
  const std::vector<Status> statuses = [&] {
    const WithoutGil unlocked;
    return inarow::play_all(game, copy_chunk, moves.shape(0));
  }();
  return nb::bytearray(statuses.data(), statuses.size());
}

std::uint64_t count_of(Whole number, const std::string& name) {
  const std::int64_t count = read_whole(number.object, name + ": ");
  if (count < 0) throw nb::value_error((name + " must be 0 or more").c_str());
  return static_cast<std::uint64_t>(count);
}

std::size_t size_of(Whole number, const std::string& name) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(count_of(number, name), SIZE_MAX));
}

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
      [](Whole status, Whole player) {
        const std::uint64_t value = count_of(status, "status");
        if (value >= status_count) throw nb::value_error("expected a Status");
        return status_text(static_cast<Status>(value), player.get());
      },
      "status"_a, "player"_a,
      "'Continue', '2 won', 'Game Over' or 'Invalid move', from a Status or its value.");
}

void bind_moves(nb::class_<Game>& game) {
  game.def(
          "play",
          [](Game& self, Whole player, Whole row, Whole col) {
            return self.play(move_of(player, row, col));
          },
          "player"_a, "row"_a, "col"_a, "Attempt a move. A refusal changes nothing.")
      .def("play_all", play_all, "moves"_a,
           "Attempt many moves, faster than one by one. If any is malformed, none is played.")
      .def(
          "check",
          [](const Game& self, Whole player, Whole row, Whole col) {
            return self.check(move_of(player, row, col));
          },
          "player"_a, "row"_a, "col"_a, "The status that play would give.")
      .def(
          "why_refused",
          [](const Game& self, Whole player, Whole row, Whole col) {
            return why_refused(self, move_of(player, row, col));
          },
          "player"_a, "row"_a, "col"_a, "Why play would refuse this move, in words, or None.")
      .def("undo", &Game::undo,
           "Take back the last mark, also a winning one. None on an empty board.")
      .def(
          "reserve", [](Game& self, Whole marks) { self.reserve(size_of(marks, "marks")); },
          "marks"_a, "Make room for this many marks in all, to spare the steps of growth.");
}

void bind_queries(nb::class_<Game>& game) {
  game.def_prop_ro("rows", [](const Game& self) { return self.rules().rows; })
      .def_prop_ro("cols", [](const Game& self) { return self.rules().cols; })
      .def_prop_ro("players", [](const Game& self) { return self.rules().players; })
      .def_prop_ro("win_length", [](const Game& self) { return self.rules().win_length; })
      .def_prop_ro("turn", &Game::turn, "The next player in the cycle, even if the game has ended.")
      .def_prop_ro("won", &Game::won)
      .def_prop_ro("win", &Game::win, "The winner and the line, or None.")
      .def_prop_ro("full", &Game::full, "Whether no cell is free.")
      .def_prop_ro("move_count", &Game::move_count, "The number of accepted moves.")
      .def_prop_ro("history", &Game::history, "A new list of the accepted moves.")
      .def(
          "move",
          [](const Game& self, Whole number) {
            const std::int64_t index = number.get();
            return self.move(static_cast<std::size_t>(index) + (index < 0 ? self.move_count() : 0));
          },
          "index"_a, "One accepted move, indexed as in a list.")
      .def(
          "owner",
          [](const Game& self, Whole row, Whole col) { return self.owner({row.get(), col.get()}); },
          "row"_a, "col"_a, "The player on a cell, or None.")
      .def(
          "free_cells",
          [](const Game& self) {
            return nb::make_iterator(nb::type<Game>(), "FreeCells", self.free_cells().begin(),
                                     FreeCells::end());
          },
          nb::keep_alive<0, 1>(), "The free cells, row by row and lazily.")
      .def(
          "next_free_cell",
          [](const Game& self, Whole row, Whole col) {
            return self.next_free_cell({row.get(), col.get()});
          },
          "row"_a, "col"_a, "The first free cell at or after this one, or None.")
      .def(
          "to_json", [](const Game& self) { return to_json(self.rules(), self.history()); },
          "The game as `inarow judge` reads it.");
}

nb::tuple state_of(const Game& game) {
  const auto& [rows, cols, players, win_length] = game.rules();
  nb::list moves;
  for (const auto& [player, row, col] : game.history())
    moves.append(nb::make_tuple(player, row, col));
  return nb::make_tuple(rows, cols, players, win_length, moves);
}

void restore(Game* self, const nb::tuple& state) {
  Game game(rules_of({state[0]}, {state[1]}, {state[2]}, {state[3]}));
  if (play_all(game, {state[4]}).size() != game.move_count())
    throw nb::value_error("the stored game has a refused move");
  new (self) Game(std::move(game));
}

void bind_game(nb::module_& module) {
  nb::class_<Game> game(module, "Game", nb::is_weak_referenceable(), nb::is_final(),
                        "A game in progress. Printing it draws the board, or a window on it.");
  const auto copy = [](const Game& self) { return self; };
  const Rules defaults;
  game.def(
          "__init__",
          [](Game* self, Whole rows, std::optional<Whole> cols, Whole players, Whole win_length) {
            new (self) Game(rules_of(rows, cols.value_or(rows), players, win_length));
          },
          nb::kw_only(), "rows"_a = defaults.rows, "cols"_a = nb::none(),
          "players"_a = defaults.players, "win_length"_a = defaults.win_length,
          "An empty board, which is square unless cols is given.")
      .def("copy", copy)
      .def("__copy__", copy)
      .def(
          "__deepcopy__", [](const Game& self, nb::handle /*memo*/) { return self; }, "memo"_a)
      .def(
          "__eq__", [](const Game& self, const Game& other) { return self == other; },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def("__getstate__", state_of, nb::sig("def __getstate__(self) -> object"))
      .def("__setstate__", restore, nb::sig("def __setstate__(self, state: object, /) -> None"))
      .def(
          "__str__",
          [](const Game& self) { return nb::str(draw_board(self).c_str()).attr("rstrip")(); },
          nb::sig("def __str__(self) -> str"))
      .def("__repr__", [](const Game& self) {
        const auto& [rows, cols, players, win_length] = self.rules();
        return nb::str("<Game rows={} cols={} players={} win_length={} move_count={}>")
            .format(rows, cols, players, win_length, self.move_count());
      });
  game.attr("__hash__") = nb::none();
  bind_moves(game);
  bind_queries(game);
}

void bind_reader(nb::module_& module) {
  using Given = std::optional<Whole>;
  module.def(
      "read_games",
      [](const nb::str& text, Given rows, Given cols, Given players, Given win_length) {
        const auto given = [](Given rule, const char* name) {
          return rule ? std::optional(read_whole(rule->object, name)) : std::nullopt;
        };
        return read_records(text, {given(rows, "rows: "), given(cols ? cols : rows, "cols: "),
                                   given(players, "players: "), given(win_length, "win_length: ")});
      },
      "text"_a, nb::kw_only(), "rows"_a = nb::none(), "cols"_a = nb::none(),
      "players"_a = nb::none(), "win_length"_a = nb::none(),
      "Every game in a text: JSON, the problem's notation or a table. Raises ReadError.\n\n"
      "Rules given here replace the text's. As in Game, rows alone make a square.");
}

void bind_search(nb::module_& module) {
  module.def(
      "solve",
      [](Game game, std::optional<double> seconds, std::optional<Whole> nodes, Whole memory) {
        return interruptible(budget_of(seconds, nodes, memory),
                             [&](const Budget& budget) { return solve(game, budget); });
      },
      "game"_a, nb::kw_only(), "seconds"_a = nb::none(), "nodes"_a = nb::none(),
      "memory"_a = Budget{}.memory,
      "What the player to move can force against all the others together.\n\n"
      "With no limit of seconds or nodes it takes up to 60 seconds. Memory is in bytes.");
  module.def(
      "choose_move",
      [](Game game, const std::string& level, std::optional<double> seconds,
         std::optional<Whole> nodes, Whole memory, const nb::int_& any_seed) {
        const std::uint64_t seed = PyLong_AsUnsignedLongLongMask(any_seed.ptr());
        return interruptible(budget_of(seconds, nodes, memory), [&](const Budget& budget) {
          return choose_move(game, level_named(level), budget, seed);
        });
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
  module.def("process_moves", process, "n"_a, "k"_a, "moves"_a,
             "The problem's answer: a status for each attempt (player, row, col) by k players on "
             "an n x n board.");
  module.def("judge_array", judge_array,
             nb::sig("def judge_array(game: Game, moves: object, /) -> bytearray"));
  module.def("judge_moves", judge_moves);
  module.def("version", [] { return INAROW_VERSION; });
}
