#include "moves.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string>

namespace python {
namespace {

using inarow::Move;

std::int64_t saturated(PyObject* integer) {
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(integer, &overflow);
  return overflow == 0 ? value : overflow * std::numeric_limits<std::int64_t>::max();
}

std::string found(nb::handle value) {
  return std::string(", found ") + nb::inst_name(value).c_str();
}

bool is_list_or_tuple(PyObject* object) {
  return PyList_CheckExact(object) || PyTuple_Check(object);
}

// Nearly every move is a list or tuple of three ints, and reading one runs no Python code.
bool read_plain(PyObject* object, Move& move) {
  if (!is_list_or_tuple(object) || PySequence_Fast_GET_SIZE(object) != 3) return false;
  PyObject* const* const items = PySequence_Fast_ITEMS(object);
  if (!std::all_of(items, items + 3, [](PyObject* item) { return PyLong_CheckExact(item); }))
    return false;
  move = {saturated(items[0]), saturated(items[1]), saturated(items[2])};
  return true;
}

Move read_any(nb::handle move, const std::string& context) {
  PyObject* const object = move.ptr();
  // These can be iterated, but not to a move's numbers in their order.
  if (PyUnicode_Check(object) || PyBytes_Check(object) || PyByteArray_Check(object) ||
      PyAnySet_Check(object) || PyDict_Check(object) || !nb::isinstance<nb::iterable>(move)) {
    throw nb::type_error((context + "expected (player, row, col)" + found(move)).c_str());
  }
  std::array<std::int64_t, 3> numbers{};
  std::size_t count = 0;
  for (const nb::handle number : move) {
    if (++count > numbers.size()) break;
    numbers[count - 1] = read_whole(number, context);
  }
  if (count != numbers.size()) {
    throw nb::value_error(
        (context + "expected 3 numbers, found " + (count > 3 ? "more" : std::to_string(count)))
            .c_str());
  }
  return {numbers[0], numbers[1], numbers[2]};
}

}  // namespace

std::int64_t read_whole(nb::handle number, std::string_view context) {
  PyObject* const object = number.ptr();
  if (PyLong_Check(object)) return saturated(object);
  if (PyIndex_Check(object) != 0) {
    const nb::object integer = nb::steal(PyNumber_Index(object));
    if (integer.is_valid()) return saturated(integer.ptr());
    if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
    PyErr_Clear();
  }
  const std::string expected = std::string(context) + "expected a whole number";
  if (!PyFloat_Check(object)) throw nb::type_error((expected + found(number)).c_str());
  const double value = PyFloat_AS_DOUBLE(object);
  if (!std::isfinite(value) || value != std::floor(value)) {
    throw nb::value_error((expected + ", found " + nb::str(number).c_str()).c_str());
  }
  return static_cast<std::int64_t>(std::clamp(value, -1e18, 1e18));
}

std::vector<Move> read_moves(nb::handle moves) {
  nb::object items = nb::borrow(moves);
  if (!is_list_or_tuple(moves.ptr())) {
    // An array makes plain lists many times faster than it makes its rows.
    items = nb::hasattr(moves, "tolist") ? nb::list(moves.attr("tolist")()) : nb::list(moves);
  }
  // Code that runs for an unusual move may change the list, so its length is read afresh.
  const auto size = [&] { return static_cast<std::size_t>(PySequence_Fast_GET_SIZE(items.ptr())); };
  std::vector<Move> all;
  all.reserve(size());
  while (all.size() < size()) {
    const std::size_t index = all.size();
    PyObject* const item = PySequence_Fast_ITEMS(items.ptr())[index];
    Move& move = all.emplace_back();
    if (!read_plain(item, move))
      move = read_any(nb::borrow(item), "move " + std::to_string(index) + ": ");
  }
  return all;
}

}  // namespace python
