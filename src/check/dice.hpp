// Seeded random numbers, the same under every standard library.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <utility>
#include <vector>

namespace inarow::check {

/// Compilers order a call's arguments and an operator's operands as they like, so roll only once
/// in an expression, unless it is a list in braces.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }
  std::int64_t below(std::int64_t bound) {
    return static_cast<std::int64_t>(bits() % static_cast<std::uint64_t>(bound));
  }
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + below(most - least + 1);
  }
  bool one_in(std::int64_t chances) { return below(chances) == 0; }

  template <class Value = std::int64_t>
  Value pick(std::initializer_list<std::type_identity_t<Value>> values) {
    return values.begin()[index(values.size())];
  }

  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (std::size_t size = values.size(); size > 1; --size)
      std::ranges::swap(values[size - 1], values[index(size)]);
  }

  std::size_t index(std::size_t size) { return static_cast<std::size_t>(bits() % size); }

 private:
  std::mt19937_64 engine_;
};

}  // namespace inarow::check
