// Python's moves, as the engine's.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <inarow/rules.hpp>
#include <span>

#include "numbers.hpp"

namespace python {

/// An `inarow::MoveSource` on any iterable of triples. An error names the move's index.
class MoveReader {
 public:
  MoveReader(nb::handle moves, inarow::PlayerIds ids);

  /// 0 if it is not known.
  [[nodiscard]] std::size_t size() const;
  /// Whether reading will run no Python code.
  [[nodiscard]] bool is_plain() const;

  std::size_t operator()(std::span<inarow::Move> chunk);

 private:
  nb::object items_;  // a list, a tuple or an iterator
  bool indexed_;
  inarow::PlayerIds ids_;
  std::size_t index_ = 0;
};

}  // namespace python
