#include "inarow/detail/hash.hpp"

#include <random>

namespace inarow::detail {

std::uint64_t process_seed() {
  static const std::uint64_t seed = [] {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device) | 1;
  }();
  return seed;
}

}  // namespace inarow::detail
