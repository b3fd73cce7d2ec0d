// The reader, with Python's own json for JSON's syntax.
#pragma once

#include <nanobind/nanobind.h>

#include <inarow/read.hpp>
#include <string>
#include <vector>

namespace python {

/// Raises inarow.ReadError.
std::vector<inarow::NamedRecord> read_records(const nanobind::str& text,
                                              const inarow::PartialRules& options);

}  // namespace python
