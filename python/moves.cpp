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
bool is_plain_move(PyObject* object) {
  if (!is_list_or_tuple(object) || PySequence_Fast_GET_SIZE(object) != 3) return false;
  PyObject* const* const items = PySequence_Fast_ITEMS(object);
  return std::all_of(items, items + 3, [](PyObject* item) { return PyLong_CheckExact(item); });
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

Move read_move(PyObject* move, std::size_t index) {
  if (!is_plain_move(move))
    return read_any(nb::borrow(move), "move " + std::to_string(index) + ": ");
  PyObject* const* const items = PySequence_Fast_ITEMS(move);
  return {saturated(items[0]), saturated(items[1]), saturated(items[2])};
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

MoveReader::MoveReader(nb::handle moves)
    // An array makes plain lists many times faster than it makes its rows.
    : items_(!is_list_or_tuple(moves.ptr()) && nb::hasattr(moves, "tolist") ? moves.attr("tolist")()
                                                                            : nb::borrow(moves)),
      indexed_(is_list_or_tuple(items_.ptr())) {
  if (!indexed_) items_ = nb::iter(items_);
}

std::size_t MoveReader::size() const {
  return indexed_ ? static_cast<std::size_t>(PySequence_Fast_GET_SIZE(items_.ptr())) : 0;
}

bool MoveReader::is_plain() const {
  if (!indexed_) return false;
  PyObject* const* const items = PySequence_Fast_ITEMS(items_.ptr());
  return std::all_of(items, items + size(), is_plain_move);
}

std::size_t MoveReader::operator()(std::span<Move> chunk) {
  std::size_t count = 0;
  for (; count < chunk.size(); ++count, ++index_) {
    if (indexed_) {
      // Code that runs for an unusual move may change the list, so its length is read afresh.
      if (index_ >= size()) break;
      chunk[count] = read_move(PySequence_Fast_ITEMS(items_.ptr())[index_], index_);
    } else if (const nb::object item = nb::steal(PyIter_Next(items_.ptr())); item.is_valid()) {
      chunk[count] = read_move(item.ptr(), index_);
    } else if (PyErr_Occurred() != nullptr) {
      throw nb::python_error();
    } else {
      break;
    }
  }
  return count;
}

}  // namespace python
