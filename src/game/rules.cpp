#include "inarow/rules.hpp"

#include <stdexcept>
#include <string>

namespace inarow {
namespace {

void require_in_range(const char* field, std::int64_t value) {
  if (value < 1 || value > limit) [[unlikely]] {
    throw std::invalid_argument(std::string(field) + " must be from 1 to " + std::to_string(limit));
  }
}

}  // namespace

void validate(const Rules& rules) {
  require_in_range("rows", rules.rows);
  require_in_range("cols", rules.cols);
  require_in_range("players", rules.players);
  require_in_range("win_length", rules.win_length);
}

}  // namespace inarow
