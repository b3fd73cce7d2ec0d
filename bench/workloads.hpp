// Seeded games for the benchmark.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <inarow/rules.hpp>
#include <string_view>
#include <vector>

namespace bench {

struct Workload {
  inarow::Rules rules;
  std::vector<inarow::Move> moves;
};

enum class Shape : std::uint8_t { scattered, clustered, packed, strided, lines };

inline constexpr std::array shapes{Shape::scattered, Shape::clustered, Shape::packed,
                                   Shape::strided, Shape::lines};

std::string_view name_of(Shape shape);

/// Legal moves on a board of side 10^9, none of which wins.
Workload long_game(Shape shape, std::int64_t players, int win_length, std::size_t length);

/// A scattered game in which nine attempts in ten are refused: for a taken cell, or for any reason.
Workload refused_game(bool only_taken, std::size_t length);

/// Random legal games, each played until it is won or the board is full.
std::vector<Workload> short_games(const inarow::Rules& rules, std::size_t count);

}  // namespace bench
