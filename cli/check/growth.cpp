#include "growth.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <check/test_set.hpp>

namespace cli {
namespace {

constexpr double least_seconds = 1;
constexpr double clear_factor = 5;  // a scan of the marks makes it 16
constexpr std::size_t opening_moves = inarow::check::most_moves / 16;

}  // namespace

Growth::Growth(Runner& runner, double start_up, std::function<inarow::Record()> ordinary)
    : runner_(runner), start_up_(start_up), ordinary_(std::move(ordinary)) {}

std::optional<std::string> Growth::fault_in(const inarow::Record& game, double seconds) {
  if (seconds - start_up_ < least_seconds) return std::nullopt;
  const auto moves = static_cast<double>(game.moves.size());
  const inarow::Record ordinary = ordinary_();
  // Work that grows with the players is as dear in the opening, so that is no measure of it.
  const bool many_players = game.rules.players > 1000;
  double usual = 0;
  for (int round = 0; round < 3; ++round) {
    usual = std::max(usual, many_players ? seconds_a_move(ordinary, ordinary.moves.size())
                                         : std::max(seconds_a_move(ordinary, opening_moves),
                                                    seconds_a_move(game, opening_moves)));
    const double allowed = start_up_ + std::max(least_seconds, clear_factor * usual * moves);
    if (seconds <= allowed) return std::nullopt;
    if (round > 0 && runner_.play_alone(game, runner_.limits().with_seconds(allowed)).verdict !=
                         Verdict::too_slow)
      return std::nullopt;
  }
  return fmt::format("It took {:.1f} s of CPU, {:.0f} times as long a move as {}.", seconds,
                     (seconds - start_up_) / moves / usual,
                     many_players ? "with two players: its work grows with the players"
                                  : "in a short game: its time grows faster than the moves");
}

double Growth::seconds_a_move(inarow::Record game, std::size_t moves) {
  game.moves.resize(moves);
  const double seconds = runner_.play_alone(game, runner_.limits()).seconds;
  // Less is lost in the scatter of start-up times.
  return std::max(seconds - start_up_, 0.01 + start_up_ / 10) / static_cast<double>(moves);
}

}  // namespace cli
