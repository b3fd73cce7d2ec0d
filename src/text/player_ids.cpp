#include "inarow/player_ids.hpp"

#include <stdexcept>
#include <unordered_map>

#include "inarow/printable.hpp"

namespace inarow {
namespace {

void validate(const PlayerId& id) {
  if (const auto* const number = std::get_if<std::int64_t>(&id)) {
    if (*number < -PlayerIds::largest || *number > PlayerIds::largest)
      throw std::invalid_argument(
          "players: an ID that is a number must be within 2^53 - 1 of 0; give a larger one as "
          "text");
    return;
  }
  const auto& text = std::get<std::string>(id);
  if (text.empty() || text.size() > PlayerIds::longest || !is_utf8(text)) {
    throw std::invalid_argument("players: an ID must be 1 to " +
                                std::to_string(PlayerIds::longest) + " bytes of UTF-8, found " +
                                quoted_excerpt(text));
  }
}

}  // namespace

std::string spelling_of(const PlayerId& id) {
  const auto* const number = std::get_if<std::int64_t>(&id);
  return number != nullptr ? std::to_string(*number) : std::get<std::string>(id);
}

struct PlayerIds::Table {
  std::vector<PlayerId> ids;
  std::vector<std::string> spellings;
  std::unordered_map<std::string_view, std::int64_t> seats;  // by spelling

  // The seat if its ID is of this kind, or else 0.
  template <class Kind>
  [[nodiscard]] std::int64_t only(std::int64_t seat) const {
    return seat != 0 && std::holds_alternative<Kind>(ids[static_cast<std::size_t>(seat - 1)]) ? seat
                                                                                              : 0;
  }
};

PlayerIds::PlayerIds(std::vector<PlayerId> ids) {
  if (ids.empty()) throw std::invalid_argument("players: expected at least one ID");
  const auto table = std::make_shared<Table>();
  table->spellings.reserve(ids.size());  // so that the views stay valid
  table->seats.reserve(ids.size());
  for (const PlayerId& id : ids) {
    validate(id);
    const std::string& spelling = table->spellings.emplace_back(spelling_of(id));
    if (!table->seats.emplace(spelling, std::ssize(table->spellings)).second)
      throw std::invalid_argument("players: IDs must differ, found " + quoted_excerpt(spelling) +
                                  " twice");
  }
  table->ids = std::move(ids);
  table_ = table;
}

const std::vector<PlayerId>& PlayerIds::list() const {
  static const std::vector<PlayerId> none;
  return empty() ? none : table_->ids;
}

std::int64_t PlayerIds::seat_of_number(std::int64_t id) const {
  const Table& table = *table_;
  return table.only<std::int64_t>(seat_spelt(std::to_string(id)));
}

std::int64_t PlayerIds::seat_of(std::string_view id) const {
  return empty() ? 0 : table_->only<std::string>(seat_spelt(id));
}

std::int64_t PlayerIds::seat_spelt(std::string_view spelling) const {
  if (empty()) return 0;
  const auto found = table_->seats.find(spelling);
  return found == table_->seats.end() ? 0 : found->second;
}

PlayerId PlayerIds::id_of(std::int64_t seat) const {
  if (empty()) return seat;
  if (seat < 1 || seat > size()) throw std::out_of_range("no player has this seat");
  return table_->ids[static_cast<std::size_t>(seat - 1)];
}

}  // namespace inarow
