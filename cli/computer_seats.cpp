#include "computer_seats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <inarow/number.hpp>
#include <inarow/printable.hpp>

#include "commands.hpp"

namespace cli {

ComputerSeats::ComputerSeats(const std::vector<std::string>& names, std::int64_t players,
                             const inarow::PlayerIds& ids) {
  for (const std::string& name : names) {
    if (const std::int64_t seat = ids.seat_spelt(name)) {
      ranges_.push_back({seat, seat});
      continue;
    }
    const std::size_t dash = name.find('-');
    const auto first = inarow::whole_number(name.substr(0, dash));
    const auto last =
        dash == std::string::npos ? first : inarow::whole_number(name.substr(dash + 1));
    if (!first || !last || *first < 1 || *last < *first) {
      throw UsageError(
          fmt::format("--computer: expected {}players such as 2 or 2,3 or 2-9, found {}",
                      ids.empty() ? "" : "IDs, or ", inarow::quoted_excerpt(name)));
    }
    if (*last > players)
      throw UsageError(fmt::format("--computer: players are numbered 1 to {}", players));
    ranges_.push_back({*first, *last});
  }
}

bool ComputerSeats::has(std::int64_t seat) const {
  return std::ranges::any_of(
      ranges_, [=](Range range) { return range.first <= seat && seat <= range.last; });
}

}  // namespace cli
