#include "numbers.hpp"

#include <optional>
#include <vector>

namespace python {
namespace {

// Nothing for a text with half a surrogate pair, which has no UTF-8.
std::optional<std::string_view> utf8_in(nb::handle text) {
  Py_ssize_t size = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes != nullptr) return std::string_view(bytes, static_cast<std::size_t>(size));
  if (PyErr_ExceptionMatches(PyExc_UnicodeError) == 0) throw nb::python_error();
  PyErr_Clear();
  return std::nullopt;
}

}  // namespace

std::string found(nb::handle value) {
  return std::string(", found ") + nb::inst_name(value).c_str();
}

nb::object as_int(nb::handle number, std::string_view context) {
  PyObject* const object = number.ptr();
  if (PyIndex_Check(object) != 0) {
    nb::object integer = nb::steal(PyNumber_Index(object));
    if (integer.is_valid()) return integer;
    if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
    PyErr_Clear();
  }
  const auto expected = [&] { return std::string(context) + "expected a whole number"; };
  if (!PyFloat_Check(object) &&
      !nb::isinstance(number, nb::module_::import_("numbers").attr("Real")))
    throw nb::type_error((expected() + found(number)).c_str());
  nb::object integer = nb::steal(PyNumber_Long(object));
  if (integer.is_valid() && integer.equal(number)) return integer;
  PyErr_Clear();  // NaN and infinity have no int
  throw nb::value_error((expected() + ", found " + nb::str(number).c_str()).c_str());
}

std::int64_t read_seat(nb::handle player, const inarow::PlayerIds& ids, std::string_view context) {
  if (ids.empty() || !PyUnicode_Check(player.ptr()))
    return ids.seat_of(read_whole(player, context));
  return ids.seat_of(utf8_in(player).value_or(""));
}

Players read_players(nb::handle players, std::string_view context) {
  PyObject* const object = players.ptr();
  // Texts and sets can be iterated, but not to IDs in turn order. An array may be one number.
  if (PyLong_Check(object) || PyUnicode_Check(object) || PyBytes_Check(object) ||
      PyAnySet_Check(object) || !nb::isinstance<nb::iterable>(players) ||
      nb::getattr(players, "shape", nb::none()).equal(nb::tuple())) {
    return {read_whole(players, context), {}};
  }
  std::vector<inarow::PlayerId> list;
  for (const nb::handle id : players) {
    if (!PyUnicode_Check(id.ptr())) {
      list.emplace_back(read_whole(id, context));
    } else if (const auto text = utf8_in(id)) {
      list.emplace_back(std::string(*text));
    } else {
      throw nb::value_error("players: an ID must not hold half a surrogate pair");
    }
  }
  const inarow::PlayerIds ids(std::move(list));
  return {ids.size(), ids};
}

nb::object to_python(const inarow::PlayerId& id) {
  if (const auto* const text = std::get_if<std::string>(&id))
    return nb::str(text->data(), text->size());
  return nb::int_(std::get<std::int64_t>(id));
}

nb::object to_python(const Players& players) {
  if (players.ids.empty()) return nb::int_(players.count);
  nb::list list;
  for (const inarow::PlayerId& id : players.ids.list()) list.append(to_python(id));
  return list;
}

}  // namespace python
