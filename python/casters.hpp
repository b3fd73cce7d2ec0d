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
inline nb::object to_python(inarow::Move move) {
  return make_value("Move", move.player, move.row, move.col);
}
inline nb::object to_python(inarow::Win win) {
  return make_value("Win", win.player,
                    nb::make_tuple(to_python(win.line.first), to_python(win.line.last)));
}
inline nb::object to_python(const inarow::Solution& solution) {
  return make_value("Solution", std::string(to_string(solution.result)).c_str(),
                    solution.move ? to_python(*solution.move) : nb::none(), solution.nodes);
}
inline nb::object to_python(const inarow::Record& record) {
  nb::dict rules;
  rules["rows"] = record.rules.rows;
  rules["cols"] = record.rules.cols;
  rules["players"] = record.rules.players;
  rules["win_length"] = record.rules.win_length;
  nb::list moves;
  // Plain tuples, which the garbage collector soon stops visiting, are several times as fast.
  for (const auto& [player, row, col] : record.moves)
    moves.append(nb::make_tuple(player, row, col));
  return make_value("Record", rules, moves);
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

#define INAROW_RESULT(Type)                                           \
  template <>                                                         \
  struct type_caster<inarow::Type> {                                  \
    NB_TYPE_CASTER(inarow::Type, const_name(#Type))                   \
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
INAROW_ARGUMENT(python::Moves,
                "collections.abc.Iterable[collections.abc.Iterable[typing.SupportsIndex]]");
INAROW_RESULT(Cell);
INAROW_RESULT(Move);
INAROW_RESULT(Win);
INAROW_RESULT(Solution);
INAROW_RESULT(Record);

}  // namespace nanobind::detail
