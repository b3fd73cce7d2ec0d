// Python's numbers and moves, as the engine's.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <inarow/rules.hpp>
#include <string_view>
#include <vector>

namespace python {

namespace nb = nanobind;

/// An integer of any size, or a float without a fraction. Past 64 bits it is the nearest that fits,
/// which is out of range under any rules. Throws TypeError or ValueError, after `context`.
std::int64_t read_whole(nb::handle number, std::string_view context = "");

/// From any iterable of triples. An error names the move's index.
std::vector<inarow::Move> read_moves(nb::handle moves);

}  // namespace python
