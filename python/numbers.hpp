// Python's numbers and IDs, as the engine's. All throw TypeError or ValueError, after `context`.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <inarow/player_ids.hpp>
#include <limits>
#include <string>
#include <string_view>

namespace python {

namespace nb = nanobind;

/// Past 64 bits it is the nearest that fits, which is out of range under any rules.
inline std::int64_t saturated(PyObject* integer) {
#if PY_VERSION_HEX >= 0x030c0000
  // A number below 2^30 needs no call.
  if (const auto* const small = reinterpret_cast<PyLongObject*>(integer);
      PyUnstable_Long_IsCompact(small) != 0)
    return PyUnstable_Long_CompactValue(small);
#endif
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(integer, &overflow);
  return overflow == 0 ? value : overflow * std::numeric_limits<std::int64_t>::max();
}

/// An int, from an integer of any kind or a real number without a fraction.
nb::object as_int(nb::handle number, std::string_view context);

inline std::int64_t read_whole(nb::handle number, std::string_view context = "") {
  return PyLong_CheckExact(number.ptr()) ? saturated(number.ptr())
                                         : saturated(as_int(number, context).ptr());
}

/// The seat of the player with this ID or number.
std::int64_t read_seat(nb::handle player, const inarow::PlayerIds& ids,
                       std::string_view context = "");

struct Players {
  std::int64_t count;
  inarow::PlayerIds ids;
};

/// From a number of players, or their IDs in turn order.
Players read_players(nb::handle players, std::string_view context);

nb::object to_python(const inarow::PlayerId& id);
/// The reverse of `read_players`.
nb::object to_python(const Players& players);

/// ", found" and the value's type.
std::string found(nb::handle value);

}  // namespace python
