#include "moves.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace python {
namespace {

using inarow::Move;

bool is_list_or_tuple(PyObject* object) {
  return PyList_CheckExact(object) || PyTuple_Check(object);
}

// Nearly every move is a list or tuple of three ints, or an ID and two, and reading one runs no
// Python code.
bool is_plain_move(PyObject* object, const inarow::PlayerIds& ids) {
  if (!is_list_or_tuple(object) || PySequence_Fast_GET_SIZE(object) != 3) return false;
  PyObject* const* const items = PySequence_Fast_ITEMS(object);
  return (PyLong_CheckExact(items[0]) || (!ids.empty() && PyUnicode_CheckExact(items[0]))) &&
         PyLong_CheckExact(items[1]) && PyLong_CheckExact(items[2]);
}

Move read_any(nb::handle move, const inarow::PlayerIds& ids, const std::string& context) {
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
    numbers[count - 1] = count == 1 ? read_seat(number, ids, context) : read_whole(number, context);
  }
  if (count != numbers.size()) {
    throw nb::value_error(
        (context + "expected 3 numbers, found " + (count > 3 ? "more" : std::to_string(count)))
            .c_str());
  }
  return {numbers[0], numbers[1], numbers[2]};
}

Move read_move(PyObject* move, std::size_t index, const inarow::PlayerIds& ids) {
  if (!is_plain_move(move, ids))
    return read_any(nb::borrow(move), ids, "move " + std::to_string(index) + ": ");
  PyObject* const* const items = PySequence_Fast_ITEMS(move);
  return {ids.empty() ? saturated(items[0]) : read_seat(items[0], ids), saturated(items[1]),
          saturated(items[2])};
}

}  // namespace

MoveReader::MoveReader(nb::handle moves, inarow::PlayerIds ids)
    // An array makes plain lists many times faster than it makes its rows.
    : items_(!is_list_or_tuple(moves.ptr()) && nb::hasattr(moves, "tolist") ? moves.attr("tolist")()
                                                                            : nb::borrow(moves)),
      indexed_(is_list_or_tuple(items_.ptr())),
      ids_(std::move(ids)) {
  if (!indexed_) items_ = nb::iter(items_);
}

std::size_t MoveReader::size() const {
  return indexed_ ? static_cast<std::size_t>(PySequence_Fast_GET_SIZE(items_.ptr())) : 0;
}

bool MoveReader::is_plain() const {
  if (!indexed_) return false;
  PyObject* const* const items = PySequence_Fast_ITEMS(items_.ptr());
  return std::all_of(items, items + size(),
                     [&](PyObject* move) { return is_plain_move(move, ids_); });
}

std::size_t MoveReader::operator()(std::span<Move> chunk) {
  std::size_t count = 0;
  for (; count < chunk.size(); ++count, ++index_) {
    if (indexed_) {
      // Code that runs for an unusual move may change the list, so its length is read afresh.
      if (index_ >= size()) break;
      chunk[count] = read_move(PySequence_Fast_ITEMS(items_.ptr())[index_], index_, ids_);
    } else if (const nb::object item = nb::steal(PyIter_Next(items_.ptr())); item.is_valid()) {
      chunk[count] = read_move(item.ptr(), index_, ids_);
    } else if (PyErr_Occurred() != nullptr) {
      throw nb::python_error();
    } else {
      break;
    }
  }
  return count;
}

}  // namespace python
