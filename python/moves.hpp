// Python's numbers and moves, as the engine's.
#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <inarow/rules.hpp>
#include <span>
#include <string_view>

namespace python {

namespace nb = nanobind;

/// An integer of any size, or a float without a fraction. Past 64 bits it is the nearest that fits,
/// which is out of range under any rules. Throws TypeError or ValueError, after `context`.
std::int64_t read_whole(nb::handle number, std::string_view context = "");

/// An `inarow::MoveSource` on any iterable of triples. An error names the move's index.
class MoveReader {
 public:
  explicit MoveReader(nb::handle moves);

  /// 0 if it is not known.
  [[nodiscard]] std::size_t size() const;
  /// Whether reading will run no Python code.
  [[nodiscard]] bool is_plain() const;

  std::size_t operator()(std::span<inarow::Move> chunk);

 private:
  nb::object items_;  // a list, a tuple or an iterator
  bool indexed_;
  std::size_t index_ = 0;
};

}  // namespace python
