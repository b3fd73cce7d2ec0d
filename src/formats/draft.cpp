#include "draft.hpp"

#include <string>

#include "number.hpp"

namespace inarow::formats {
namespace {

PartialRules written_in(const Draft::Fields& fields) {
  const auto [n, rows, cols, k, win_length, moves, version] =
      static_cast<const Draft::Fields::array&>(fields);
  return PartialRules{rows, cols, k, win_length}.over({n, n});
}

// The value after a spelling of `win_length` at this offset, or 0 if that is not a number.
std::optional<std::int64_t> win_length_at(Input& input, std::size_t offset) {
  if (!input.matches("win", offset)) return std::nullopt;
  offset = input.past_blanks(offset + 3, "-_");
  if (!input.matches("length", offset)) return std::nullopt;
  offset = input.past_blanks(offset + 6, "\"'`*");
  const bool assigns = is_one_of(input.peek(offset), "=:");
  if (input.matches("is", offset) || input.matches("of", offset)) offset += 2;
  offset = input.past_blanks(offset, "\"'`*=:,;");
  const std::size_t end = input.span(offset, is_digit);
  if (end == offset && !assigns) return std::nullopt;
  return whole_number(input.text().substr(offset, end - offset)).value_or(0);
}

}  // namespace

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

void Draft::pass_over(std::size_t from, std::size_t to, bool looks_back) {
  if (from < to) sink_.passed_over();
  for (; from < to && !mention_; ++from) {
    if (lower_case(input.peek(from)) != 'w') continue;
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
  const PartialRules written = written_in(fields);
  if (const auto n = fields[Field::n]; n && (written.rows != n || written.cols != n))
    fail("expected either n, or rows and cols, in this game");
  const PartialRules rules = options.over(written);
  if (!rules.rows || !rules.cols)
    fail("expected n, or rows and cols, in this game or as an option");
  if (!rules.players) fail("expected k in this game or as an option");
  stated_win_length_ = rules.win_length;
  settle_mention();
  const Rules whole = rules.complete();
  report_overrides(written, whole);
  sink_.begin(whole);
}

void Draft::report_overrides(const PartialRules& written, const Rules& rules) {
  const auto report = [&](Field field, std::optional<std::int64_t> was, std::int64_t is) {
    if (was && was != is) sink_.overridden(name_of(field), *was, is);
  };
  if (written.rows == written.cols && rules.rows == rules.cols) {
    report(Field::n, written.rows, rules.rows);
  } else {
    report(Field::rows, written.rows, rules.rows);
    report(Field::cols, written.cols, rules.cols);
  }
  report(Field::k, written.players, rules.players);
  report(Field::win_length, written.win_length, rules.win_length);
}

void Draft::pass_moves() {
  if (!moves_.empty()) sink_.moves(moves_);
  moves_.clear();
}

void Draft::end() {
  pass_moves();
  sink_.end();
  fields = {};
}

void Draft::deliver() {
  if (!fields[Field::moves]) throw ReadError(input.marked(), "expected moves in this game");
  begin();
  end();
}

}  // namespace inarow::formats
