// How GoogleTest shows the library's values.
#pragma once

#include <inarow/record.hpp>
#include <ostream>

namespace inarow {

inline std::ostream& operator<<(std::ostream& out, const Record& record) {
  return out << to_json(record.rules, record.moves).substr(0, 1000);
}

}  // namespace inarow
