// The seats that `--computer` names.
#pragma once

#include <cstdint>
#include <inarow/player_ids.hpp>
#include <string>
#include <vector>

namespace cli {

class ComputerSeats {
 public:
  /// Each name is an ID, or else a seat or a range of seats such as 2-9. Throws UsageError.
  ComputerSeats(const std::vector<std::string>& names, std::int64_t players,
                const inarow::PlayerIds& ids);

  [[nodiscard]] bool has(std::int64_t seat) const;

 private:
  struct Range {
    std::int64_t first, last;
  };

  std::vector<Range> ranges_;
};

}  // namespace cli
