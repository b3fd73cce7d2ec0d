// A score in a match, as a percentage.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <string>

namespace bench {

/// With its 95% Wilson interval, which draws make a little too wide. Divided among `seats`.
inline std::string share(double points, double games, double seats = 1) {
  constexpr double z = 1.96;
  const double middle = (points + z * z / 2) / (games + z * z);
  const double spread =
      z * std::sqrt(points * (games - points) / games + z * z / 4) / (games + z * z);
  const double scale = 100 / seats;
  return fmt::format("{:.0f} ({:.0f}-{:.0f})", scale * points / games,
                     scale * std::abs(middle - spread), scale * (middle + spread));
}

}  // namespace bench
