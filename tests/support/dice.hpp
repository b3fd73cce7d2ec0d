// Seeded random numbers, the same under every standard library.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }
  std::int64_t below(std::int64_t bound) {
    return static_cast<std::int64_t>(bits() % static_cast<std::uint64_t>(bound));
  }
  bool one_in(std::int64_t chances) { return below(chances) == 0; }

  template <class Value>
  Value pick(std::initializer_list<Value> values) {
    return values.begin()[bits() % values.size()];
  }

 private:
  std::mt19937_64 engine_;
};
