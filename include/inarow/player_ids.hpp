// Players by ID or mark. The rules see only seats, 1 to k, and this is the one map between them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace inarow {

using PlayerId = std::variant<std::int64_t, std::string>;

/// The number's digits, or the text itself.
[[nodiscard]] std::string spelling_of(const PlayerId& id);

/// Cheap to copy. If it is empty, each player's ID is their seat.
class PlayerIds {
 public:
  static constexpr std::size_t longest = 256;  // bytes of UTF-8
  /// Of either sign. JavaScript, and so much JSON, would round a larger number.
  static constexpr std::int64_t largest = (std::int64_t{1} << 53) - 1;

  PlayerIds() = default;
  /// In turn order. Throws std::invalid_argument if there are none, if one is empty or out of
  /// range, or if two are spelt alike.
  explicit PlayerIds(std::vector<PlayerId> ids);
  PlayerIds(std::initializer_list<PlayerId> ids) : PlayerIds(std::vector(ids)) {}

  [[nodiscard]] bool empty() const { return !table_; }
  [[nodiscard]] const std::vector<PlayerId>& list() const;
  [[nodiscard]] std::int64_t size() const { return std::ssize(list()); }

  /// For an ID that is not in the list these give 0, which the rules refuse as an unknown player.
  [[nodiscard]] std::int64_t seat_of(std::int64_t id) const {
    return empty() ? id : seat_of_number(id);
  }
  [[nodiscard]] std::int64_t seat_of(std::string_view id) const;
  /// For text that cannot tell 17 from "17", as in a table.
  [[nodiscard]] std::int64_t seat_spelt(std::string_view spelling) const;

  /// Throws std::out_of_range for a seat that the list lacks.
  [[nodiscard]] PlayerId id_of(std::int64_t seat) const;
  [[nodiscard]] std::string name_of(std::int64_t seat) const { return spelling_of(id_of(seat)); }

  friend bool operator==(const PlayerIds& left, const PlayerIds& right) {
    return left.table_ == right.table_ || left.list() == right.list();
  }

 private:
  struct Table;

  [[nodiscard]] std::int64_t seat_of_number(std::int64_t id) const;

  std::shared_ptr<const Table> table_;
};

}  // namespace inarow
