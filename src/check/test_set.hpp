// The games on which a solution to the problem is checked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "inarow/record.hpp"

namespace inarow::check {

// The problem's limits. The numbers of an attempt fit 32 bits.
inline constexpr std::int64_t largest_board = 1'000'000'000;
inline constexpr std::int64_t most_players = 100'000;
inline constexpr std::size_t most_moves = 200'000;

inline constexpr std::uint64_t default_seed = 1;

enum class Role : std::uint8_t {
  sample,         // one of the problem's examples
  rules,          // too short to take time
  speed,          // large. Its start is like the rest, so that their times can be compared
  prepared_keys,  // slow only on one library's hash table
};

struct Case {
  std::string name;  // numbered, and fit for a file
  Role role;
  std::function<Record()> game;  // made on demand, since most faults show early
};

/// In the order of the roles. The names do not depend on the seed. The first two of `Role::speed`
/// have few players, and the loneliest and the most crowded marks.
[[nodiscard]] std::vector<Case> test_set(std::uint64_t seed);

}  // namespace inarow::check
