// Timing that is fair to every side.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <vector>

namespace bench {

inline double seconds_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The median seconds of each side. Sides take turns, so that a slow spell falls on all of them.
inline std::vector<double> race(const std::vector<std::function<void()>>& sides, int rounds) {
  std::vector<std::vector<double>> times(sides.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t side = 0; side < sides.size(); ++side) {
      times[side].push_back(seconds_of(sides[side]));
    }
  }
  std::vector<double> medians;
  for (auto& side : times) {
    std::sort(side.begin(), side.end());
    medians.push_back(side[side.size() / 2]);
  }
  return medians;
}

inline double geometric_mean(const std::vector<double>& values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

}  // namespace bench
