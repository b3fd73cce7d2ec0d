#include "draft.hpp"

#include <stdexcept>
#include <tuple>

#include "number.hpp"

namespace inarow::formats {
namespace {

PartialRules written_in(const Draft::Fields& fields) {
  const auto [n, rows, cols, k, win_length, moves, version] =
      static_cast<const Draft::Fields::array&>(fields);
  return PartialRules{rows, cols, k, win_length}.over({n, n});
}

// The number that follows a spelling of `win_length` at this offset, or 0 if the line has none.
std::optional<std::int64_t> win_length_at(Input& input, std::size_t offset) {
  if (!input.matches("win", offset)) return std::nullopt;
  offset = input.past_blanks(offset + 3, "-_.");
  if (!input.matches("length", offset)) return std::nullopt;
  for (const std::size_t most = offset + 60;
       offset < most && input.has(offset) && within_line(input.peek(offset)); ++offset) {
    if (input.matches("three", offset) || input.matches("default", offset)) return 3;
    const std::size_t end = input.span(offset, is_digit);
    if (end > offset) return whole_number(input.text().substr(offset, end - offset));
  }
  return 0;
}

std::string shown(const PlayerIds& ids) {
  std::string list;
  for (std::int64_t seat = 1; seat <= ids.size() && list.size() < 40; ++seat)
    list += (seat > 1 ? "," : "") + ids.name_of(seat);
  return quoted_excerpt(list);
}

}  // namespace

Draft::Draft(Input& text, PartialRules given, GameSink& sink, JsonParser parser)
    : input(text), options(std::move(given)), parse_json(std::move(parser)), sink_(sink) {
  std::ignore = options.complete();  // bad options throw before the text can be blamed
  if (!options.ids.empty()) options.players = options.ids.size();
}

void Draft::set(Field field, std::int64_t value, std::size_t offset) {
  const auto require = [&](bool holds, const auto&... more) {
    if (!holds) input.fail(offset, (("expected " + std::string(name_of(field))) + ... + more));
  };
  if (field == Field::version) require(value == 1, " 1; a later version needs a later inarow");
  if (field == Field::moves) require(!fields[field], " only once in a game");
  if (value < 1 || value > limit) require(false, " to be from 1 to ", std::to_string(limit));
  if (const auto known = fields[field].value_or(value); known != value)
    require(false, " to have one value in a game, found ", std::to_string(known), " and ",
            std::to_string(value));
  fields[field] = value;
}

bool Draft::has_rules(const Fields& some) const {
  const PartialRules rules = options.over(written_in(some));
  return rules.rows && rules.cols && rules.players;
}

void Draft::list_players(std::vector<PlayerId> ids, std::size_t offset) {
  if (has_list() && ids != listed_) input.fail(offset, "expected one list of players in a game");
  listed_ = std::move(ids);
  listed_at_ = input.position(offset);
}

void Draft::name_next_player(std::string id, std::size_t offset) {
  if (named_.empty()) first_named_at_ = input.position(offset);
  named_.emplace_back(moves_.size(), std::move(id));
}

PlayerIds Draft::own_ids() try {
  if (!has_list()) return {};
  // With a number of players, and moves by number, the game is whole and the list is a remark.
  if (named_.empty() && (fields[Field::k] || (options.players && options.ids.empty()))) {
    sink_.passed_over();
    if (!fields[Field::k])
      sink_.overridden("players", "a list", std::to_string(options.players.value_or(0)));
    return {};
  }
  const std::int64_t count = std::ssize(listed_);
  if (fields[Field::k].value_or(count) != count ||
      (options.ids.empty() && options.players.value_or(count) != count))
    throw ReadError(listed_at_,
                    "expected as many IDs as there are players, found " + std::to_string(count));
  fields[Field::k] = count;
  return PlayerIds(std::move(listed_));
} catch (const std::invalid_argument& fault) {
  throw ReadError(listed_at_, fault.what());
}

std::int64_t Draft::seat_for(const PlayerId& id) {
  // An option cannot tell 17 from "17".
  const std::int64_t seat = options.ids.empty()
                                ? std::visit([&](const auto& any) { return ids_.seat_of(any); }, id)
                                : ids_.seat_spelt(spelling_of(id));
  return seat != 0 ? seat : sink_.stranger(id);
}

void Draft::pass_over(std::size_t from, std::size_t to, bool looks_back) {
  if (from < to) sink_.passed_over();
  for (; !mention_; ++from) {
    const std::string_view text = input.text();
    while (from < to && (text[from] | 0x20) != 'w') ++from;
    if (from >= to) return;
    const auto length = win_length_at(input, from);
    if (length && length != Rules{}.win_length && !(looks_back && length == stated_win_length_))
      mention_ = input.position(from);
  }
}

void Draft::settle_mention() {
  if (mention_ && !stated_win_length_) {
    throw ReadError(*mention_,
                    "expected this win length among a game's own rules or as an option, since text "
                    "here is not read");
  }
  mention_.reset();
}

void Draft::begin() {
  const auto fail = [&](const char* message) { throw ReadError(input.marked(), message); };
  PlayerIds own = own_ids();
  PartialRules written = written_in(fields);
  written.ids = std::move(own);
  if (const auto n = fields[Field::n]; n && (written.rows != n || written.cols != n))
    fail("expected either n, or rows and cols, in this game");
  const PartialRules rules = options.over(written);
  if (!rules.rows || !rules.cols)
    fail("expected n, or rows and cols, in this game or as an option");
  if (!rules.players) fail("expected k in this game or as an option");
  if (!named_.empty() && rules.ids.empty()) {
    throw ReadError(
        first_named_at_,
        "expected a whole number for the player, or a list of the players' IDs, found " +
            quoted_excerpt(named_[0].second));
  }
  ids_ = rules.ids;
  stated_win_length_ = rules.win_length;
  settle_mention();
  const Rules whole = rules.complete();
  report_overrides(written, whole);
  sink_.players(ids_);
  sink_.begin(whole);
}

void Draft::report_overrides(const PartialRules& written, const Rules& rules) {
  const auto report = [&](Field field, std::optional<std::int64_t> was, std::int64_t is) {
    if (was && was != is)
      sink_.overridden(name_of(field), std::to_string(*was), std::to_string(is));
  };
  if (written.rows == written.cols && rules.rows == rules.cols) {
    report(Field::n, written.rows, rules.rows);
  } else {
    report(Field::rows, written.rows, rules.rows);
    report(Field::cols, written.cols, rules.cols);
  }
  if (!written.ids.empty() && written.ids != ids_) {
    sink_.overridden("players", shown(written.ids), shown(ids_));
  } else {
    report(Field::k, written.players, rules.players);
  }
  report(Field::win_length, written.win_length, rules.win_length);
}

void Draft::pass_moves() {
  if (!moves_.empty()) sink_.moves(moves_);
  moves_.clear();
}

void Draft::end() {
  pass_moves();
  sink_.end();
  fields = shared;
  listed_.clear();
  named_.clear();
}

void Draft::deliver() {
  if (!fields[Field::moves]) throw ReadError(input.marked(), "expected moves in this game");
  begin();
  for (std::size_t i = 0, text = 0; !ids_.empty() && i < moves_.size(); ++i) {
    const bool named = text < named_.size() && named_[text].first == i;
    moves_[i].player =
        seat_for(named ? PlayerId(std::move(named_[text++].second)) : moves_[i].player);
  }
  end();
}

}  // namespace inarow::formats
