// How GoogleTest shows the library's values.
#pragma once

#include <inarow/inarow.hpp>
#include <ostream>

namespace inarow {

inline std::ostream& operator<<(std::ostream& out, const Record& record) {
  return out << to_json(record.rules, record.moves).substr(0, 1000);
}

inline std::ostream& operator<<(std::ostream& out, const NamedRecord& record) {
  return out << to_json(record).substr(0, 1000);
}

inline std::ostream& operator<<(std::ostream& out, const Game& game) {
  return out << Record{game.rules(), game.history()};
}

inline std::ostream& operator<<(std::ostream& out, Result result) {
  return out << to_string(result);
}

}  // namespace inarow
