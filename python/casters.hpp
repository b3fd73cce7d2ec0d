// How the engine's values cross to Python, and how they are named in the type stubs.
#pragma once

#include <nanobind/nanobind.h>

#include <inarow/inarow.hpp>

#include "moves.hpp"

namespace python {

// Arguments are taken as they come and read later, so that an error can say what is wrong.
struct Whole {
  nb::handle object;

  [[nodiscard]] std::int64_t get() const { return read_whole(object); }
};

struct Moves {
  nb::handle object;
};
struct Player {
  nb::handle object;
};
struct PlayersGiven {
  nb::handle object;
};

/// Python's Game: the engine's, and its players' IDs.
struct Match : inarow::Game {
  inarow::PlayerIds ids;
};

// Results that name a player.
struct NamedMove {
  nb::object player;
  inarow::Cell cell;
};
struct NamedSolution : inarow::Solution {
  std::vector<NamedMove> moves;
};
struct NamedWin {
  nb::object player;
  inarow::Line line;
};

/// One of the named tuples in values.py. They are looked up late, since the stubs are generated
/// from this module alone.
inline nb::object make_value(const char* type, const auto&... fields) {
  static const nb::handle values = nb::module_::import_("inarow.values").release();
  // As tuple.__new__(type, fields), which runs no Python code and so keeps the GIL.
  const nb::object value_type = values.attr(type);
  PyObject* const value =
      PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(value_type.ptr()),
                          nb::make_tuple(nb::make_tuple(fields...)).ptr(), nullptr);
  if (value == nullptr) throw nb::python_error();
  return nb::steal(value);
}

inline nb::object to_python(inarow::Cell cell) { return make_value("Cell", cell.row, cell.col); }
inline nb::object to_python(const NamedMove& move) {
  return make_value("Move", move.player, move.cell.row, move.cell.col);
}
inline nb::object to_python(const NamedWin& win) {
  return make_value("Win", win.player,
                    nb::make_tuple(to_python(win.line.first), to_python(win.line.last)));
}
inline nb::object to_python(const NamedSolution& solution) {
  nb::object value =
      make_value("Solution", std::string(to_string(solution.result)).c_str(),
                 solution.move ? to_python(*solution.move) : nb::none(), solution.nodes);
  value.attr("cut_short") = solution.cut_short;
  nb::list variation;
  for (const NamedMove& move : solution.moves) variation.append(to_python(move));
  value.attr("variation") = nb::tuple(variation);
  return value;
}
inline nb::dict to_python(const inarow::Rules& rules, const inarow::PlayerIds& ids) {
  nb::dict keywords;
  keywords["rows"] = rules.rows;
  keywords["cols"] = rules.cols;
  keywords["players"] = to_python(Players{rules.players, ids});
  keywords["win_length"] = rules.win_length;
  return keywords;
}
// Plain tuples, which the garbage collector soon stops visiting, are several times as fast.
inline nb::list moves_of(const inarow::NamedRecord& record) {
  nb::list moves;
  for (const auto& [player, row, col] : record.moves)
    moves.append(nb::make_tuple(to_python(record.id_of(player)), row, col));
  return moves;
}
inline nb::object to_python(const inarow::NamedRecord& record) {
  return make_value("Record", to_python(record.rules, record.ids), moves_of(record));
}

}  // namespace python

namespace nanobind::detail {

#define INAROW_ARGUMENT(Type, name)                                                               \
  template <>                                                                                     \
  struct type_caster<Type> {                                                                      \
    NB_TYPE_CASTER(Type, const_name(name))                                                        \
    bool from_python(handle source, std::uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept { \
      value.object = source;                                                                      \
      return true;                                                                                \
    }                                                                                             \
  }

#define INAROW_RESULT(Type, name)                                     \
  template <>                                                         \
  struct type_caster<Type> {                                          \
    NB_TYPE_CASTER(Type, const_name(name))                            \
    static handle from_cpp(const Value& source, rv_policy /*policy*/, \
                           cleanup_list* /*cleanup*/) noexcept try {  \
      return python::to_python(source).release();                     \
    } catch (python_error & error) {                                  \
      error.restore();                                                \
      return {};                                                      \
    } catch (const std::exception&) {                                 \
      return PyErr_NoMemory();                                        \
    }                                                                 \
  }

INAROW_ARGUMENT(python::Whole, "typing.SupportsIndex");
INAROW_ARGUMENT(python::Player, "typing.SupportsIndex | str");
INAROW_ARGUMENT(python::PlayersGiven,
                "typing.SupportsIndex | collections.abc.Iterable[typing.SupportsIndex | str]");
INAROW_ARGUMENT(python::Moves, "collections.abc.Iterable[collections.abc.Iterable[typing.Any]]");
INAROW_RESULT(inarow::Cell, "Cell");
INAROW_RESULT(python::NamedMove, "Move");
INAROW_RESULT(python::NamedWin, "Win");
INAROW_RESULT(python::NamedSolution, "Solution");
INAROW_RESULT(inarow::NamedRecord, "Record");

}  // namespace nanobind::detail
