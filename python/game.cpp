#include "game.hpp"

#include <nanobind/make_iterator.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <array>

#include "batch.hpp"
#include "records.hpp"

namespace python {
namespace {

using namespace inarow;
using namespace nb::literals;

// A player is an int or a str, as the game was made, and this lets a type checker take either.
class Anything : public nb::object {
 public:
  NB_OBJECT(Anything, nb::object, "int | typing.Any", [](PyObject*) { return true; })
  explicit Anything(nb::object value) : nb::object(std::move(value)) {}
};

nb::object id_of(const Match& game, std::int64_t seat) { return to_python(game.ids.id_of(seat)); }

Move move_of(const Match& game, Player player, Whole row, Whole col) {
  return {read_seat(player.object, game.ids), row.get(), col.get()};
}

Match match_of(nb::handle rows, nb::handle cols, nb::handle players, nb::handle win_length) {
  const auto [count, ids] = read_players(players, "players: ");
  return {Game({read_whole(rows, "rows: "), read_whole(cols, "cols: "), count,
                read_whole(win_length, "win_length: ")}),
          ids};
}

NamedRecord record_of(const Match& game) { return {{game.rules(), game.history()}, game.ids}; }

std::vector<NamedMove> history_of(const Match& game) {
  std::vector<NamedMove> moves;
  moves.reserve(game.move_count());
  for (const Move& move : game.history()) moves.push_back({id_of(game, move.player), move.cell()});
  return moves;
}

// `play` is a method of Python's own kind, since nanobind's dispatch and its enums would take
// longer than the move. All but a plain call, and any failure, is left to nanobind.
std::array<nb::handle, status_count> statuses;
nb::handle play_in_general;

PyObject* play(PyObject* self, PyObject* const* arguments, Py_ssize_t count, PyObject* keywords) {
  if (count == 3 && keywords == nullptr && nb::inst_ready(self) &&
      (PyLong_CheckExact(arguments[0]) || PyUnicode_CheckExact(arguments[0])) &&
      PyLong_CheckExact(arguments[1]) && PyLong_CheckExact(arguments[2])) {
    Match& game = *nb::inst_ptr<Match>(self);
    try {
      const bool by_seat = game.ids.empty() && PyLong_CheckExact(arguments[0]);
      const Move move{by_seat ? saturated(arguments[0]) : read_seat(arguments[0], game.ids),
                      saturated(arguments[1]), saturated(arguments[2])};
      return statuses[static_cast<std::size_t>(game.play(move))].inc_ref().ptr();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it is raised below
    }
  }
  const nb::object method = nb::steal(PyMethod_New(play_in_general.ptr(), self));
  return method.is_valid() ? PyObject_Vectorcall(method.ptr(), arguments,
                                                 static_cast<std::size_t>(count), keywords)
                           : nullptr;
}

void bind_play(nb::class_<Match>& game) {
  for (std::size_t status = 0; status < status_count; ++status)
    statuses[status] = nb::cast(static_cast<Status>(status)).release();
  play_in_general =
      nb::cpp_function([](Match& self, Player player, Whole row,
                          Whole col) { return self.play(move_of(self, player, row, col)); },
                       nb::name("play"), "self"_a, "player"_a, "row"_a, "col"_a)
          .release();
  static PyMethodDef definition{
      "play", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(play)),
      METH_FASTCALL | METH_KEYWORDS,
      "play($self, player, row, col)\n--\n\nAttempt a move. A refusal changes nothing."};
  game.attr("play") =
      nb::steal(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(game.ptr()), &definition));
}

void bind_moves(nb::class_<Match>& game) {
  game.def("play_all", play_all, "moves"_a,
           "Attempt many moves, faster than one by one. If any is malformed, none is played.")
      .def(
          "check",
          [](const Match& self, Player player, Whole row, Whole col) {
            return self.check(move_of(self, player, row, col));
          },
          "player"_a, "row"_a, "col"_a, "The status that play would give.")
      .def(
          "why_refused",
          [](const Match& self, Player player, Whole row, Whole col) {
            return why_refused(self, move_of(self, player, row, col), self.ids);
          },
          "player"_a, "row"_a, "col"_a, "Why play would refuse this move, in words, or None.")
      .def(
          "undo", [](Match& self) { return named(self, self.undo()); },
          "Take back the last mark, also a winning one. None on an empty board.")
      .def(
          "reserve", [](Match& self, Whole marks) { self.reserve(size_of(marks, "marks")); },
          "marks"_a, "Make room for this many marks in all, to spare the steps of growth.");
}

void bind_queries(nb::class_<Match>& game) {
  game.def_prop_ro("rows", [](const Match& self) { return self.rules().rows; })
      .def_prop_ro("cols", [](const Match& self) { return self.rules().cols; })
      .def_prop_ro(
          "players",
          [](const Match& self) {
            return Anything(to_python(Players{self.rules().players, self.ids}));
          },
          "Their number, or a new list of their IDs.")
      .def_prop_ro("win_length", [](const Match& self) { return self.rules().win_length; })
      .def_prop_ro(
          "turn", [](const Match& self) { return Anything(id_of(self, self.turn())); },
          "The next player in the cycle, even if the game has ended.")
      .def_prop_ro("won", &Game::won)
      .def_prop_ro(
          "win",
          [](const Match& self) {
            const auto win = self.win();
            return win ? std::optional<NamedWin>({id_of(self, win->player), win->line})
                       : std::nullopt;
          },
          "The winner and the line, or None.")
      .def_prop_ro("full", &Game::full, "Whether no cell is free.")
      .def_prop_ro("over", &Game::over, "Whether the game is won or the board is full.")
      .def_prop_ro(
          "last_move", [](const Match& self) { return named(self, self.last_move()); },
          "None on an empty board.")
      .def_prop_ro("move_count", &Game::move_count, "The number of accepted moves.")
      .def_prop_ro("history", history_of, "A new list of the accepted moves.")
      .def(
          "move",
          [](const Match& self, Whole number) {
            const std::int64_t index = number.get();
            const Move move =
                self.move(static_cast<std::size_t>(index) + (index < 0 ? self.move_count() : 0));
            return NamedMove{id_of(self, move.player), move.cell()};
          },
          "index"_a, "One accepted move, indexed as in a list.")
      .def(
          "owner",
          [](const Match& self, Whole row, Whole col) {
            const auto seat = self.owner({row.get(), col.get()});
            return seat ? std::optional(Anything(id_of(self, *seat))) : std::nullopt;
          },
          "row"_a, "col"_a, "The player on a cell, or None.")
      .def(
          "free_cells",
          [](const Match& self) {
            return nb::make_iterator(nb::type<Match>(), "FreeCells", self.free_cells().begin(),
                                     FreeCells::end());
          },
          nb::keep_alive<0, 1>(), "The free cells, row by row and lazily.")
      .def(
          "next_free_cell",
          [](const Match& self, Whole row, Whole col) {
            return self.next_free_cell({row.get(), col.get()});
          },
          "row"_a, "col"_a, "The first free cell at or after this one, or None.");
}

nb::dict state_of(const Match& game) {
  const auto list = [](const auto&... items) { return nb::list(nb::make_tuple(items...)); };
  const auto win = game.win();
  nb::list marks;
  for (const auto& [player, row, col] : game.history())
    marks.append(list(id_of(game, player), row, col));
  nb::dict state;
  state["rules"] = to_python(game.rules(), game.ids);
  state["turn"] = game.over() ? nb::none() : id_of(game, game.turn());
  state["outcome"] = std::string(outcome_of(game));
  state["winner"] = nb::none();
  state["line"] = nb::none();
  if (win) {
    const auto [first, last] = win->line;
    state["winner"] = id_of(game, win->player);
    state["line"] = list(list(first.row, first.col), list(last.row, last.col));
  }
  state["marks"] = marks;
  return state;
}

Match from_json(const nb::str& text) {
  const std::vector<NamedRecord> records = read_records(text, {});
  if (records.size() != 1)
    throw nb::value_error(("expected one game, found " + std::to_string(records.size())).c_str());
  return {replay(records[0].rules, records[0].moves, records[0].ids), records[0].ids};
}

// Spelt out, since pickle's protocols 0 and 1 would not find it.
nb::object reduce(const Match& game) {
  const auto& [rows, cols, players, win_length] = game.rules();
  return nb::make_tuple(nb::module_::import_("copyreg").attr("__newobj__"),
                        nb::make_tuple(nb::type<Match>()),
                        nb::make_tuple(rows, cols, to_python(Players{players, game.ids}),
                                       win_length, moves_of(record_of(game))));
}

void restore(Match* self, const nb::tuple& state) {
  Match game = match_of(state[0], state[1], state[2], state[3]);
  if (play_all(game, {state[4]}).size() != game.move_count())
    throw nb::value_error("the stored game has a refused move");
  new (self) Match(std::move(game));
}

void bind_data(nb::class_<Match>& game) {
  game.def("state", state_of, nb::sig("def state(self) -> dict[str, typing.Any]"),
           "All that a client needs, as plain data: rules, turn, outcome, winner, line and marks.")
      .def(
          "to_json", [](const Match& self) { return to_json(record_of(self)); },
          "The game as `inarow judge` and from_json read it.")
      .def_static("from_json", from_json, "text"_a,
                  "Restore what to_json wrote. Raises ValueError, also if a move is refused.")
      .def("__reduce__", reduce, nb::sig("def __reduce__(self) -> tuple[object, ...]"))
      .def("__setstate__", restore, nb::sig("def __setstate__(self, state: object, /) -> None"));
}

}  // namespace

NamedMove named(const Match& game, const Move& move) {
  return {id_of(game, move.player), move.cell()};
}

std::optional<NamedMove> named(const Match& game, const std::optional<Move>& move) {
  if (!move) return std::nullopt;
  return named(game, *move);
}

std::uint64_t count_of(Whole number, const std::string& name) {
  const std::int64_t count = read_whole(number.object, name + ": ");
  if (count < 0) throw nb::value_error((name + " must be 0 or more").c_str());
  return static_cast<std::uint64_t>(count);
}

std::size_t size_of(Whole number, const std::string& name) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(count_of(number, name), SIZE_MAX));
}

void bind_game(nb::module_& module) {
  nb::class_<Match> game(module, "Game", nb::is_weak_referenceable(), nb::is_final(),
                         "A game in progress. Printing it draws the board, or a window on it.");
  const auto copy = [](const Match& self) { return self; };
  const Rules defaults;
  game.def(
          "__init__",
          [](Match* self, Whole rows, std::optional<Whole> cols, PlayersGiven players,
             Whole win_length) {
            new (self) Match(match_of(rows.object, cols.value_or(rows).object, players.object,
                                      win_length.object));
          },
          nb::kw_only(), "rows"_a = defaults.rows, "cols"_a = nb::none(),
          "players"_a = defaults.players, "win_length"_a = defaults.win_length,
          "An empty board, which is square unless cols is given.\n\n"
          "Players are a number, or their IDs in turn order.")
      .def("copy", copy)
      .def("__copy__", copy)
      .def(
          "__deepcopy__", [](const Match& self, nb::handle /*memo*/) { return self; }, "memo"_a)
      .def(
          "__eq__",
          [](const Match& self, const Match& other) {
            return self.ids == other.ids && self == other;
          },
          nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
      .def(
          "__str__",
          [](const Match& self) {
            return nb::str(draw_board(self, {}, self.ids).c_str()).attr("rstrip")();
          },
          nb::sig("def __str__(self) -> str"))
      .def("__repr__", [](const Match& self) {
        const auto& [rows, cols, players, win_length] = self.rules();
        return nb::str("<Game rows={} cols={} players={} win_length={} move_count={}>")
            .format(
                rows, cols,
                nb::module_::import_("reprlib").attr("repr")(to_python(Players{players, self.ids})),
                win_length, self.move_count());
      });
  game.attr("__hash__") = nb::none();
  bind_play(game);
  bind_moves(game);
  bind_queries(game);
  bind_data(game);
}

}  // namespace python
