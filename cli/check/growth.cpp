#include "growth.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cli {
namespace {

constexpr double least_seconds = 1;
constexpr double clear_factor = 5;  // a scan of the marks makes it 16
constexpr std::size_t opening_moves = inarow::check::most_moves / 16;

}  // namespace

Growth::Growth(Runner& runner, double start_up, std::span<const inarow::check::Case> ordinary)
    : runner_(runner), start_up_(start_up), ordinary_(ordinary) {}

std::optional<std::string> Growth::fault_in(const inarow::Record& game, double seconds) {
  if (seconds - start_up_ < least_seconds) return std::nullopt;
  const auto moves = static_cast<double>(game.moves.size());
  // Work that grows with the players is as dear in the opening, so that is no measure of it.
  const bool many_players = game.rules.players > 1000;
  double usual = 0;  // the dearest move that is seen in an easier game
  const auto allowed = [&] {
    return start_up_ + std::max(least_seconds, clear_factor * usual * moves);
  };
  const auto excused_by = [&](const inarow::Record& easier) {
    usual =
        std::max(usual, seconds_a_move(easier, many_players ? easier.moves.size() : opening_moves));
    return seconds <= allowed();
  };
  for (int rerun = 0; rerun < 2; ++rerun) {
    if (!many_players && excused_by(game)) return std::nullopt;
    for (const inarow::check::Case& other : ordinary_) {
      if (excused_by(other.game())) return std::nullopt;
    }
    const Trial again = runner_.play_alone(game, runner_.limits().with_seconds(allowed()));
    if (again.verdict != Verdict::too_slow) return std::nullopt;
  }
  return fmt::format("It took {:.1f} s of CPU, {:.0f} times as long a move as {}.", seconds,
                     (seconds - start_up_) / moves / usual,
                     many_players ? "with few players: its work grows with the players"
                                  : "in a short game: its time grows faster than the moves");
}

double Growth::seconds_a_move(inarow::Record game, std::size_t moves) {
  game.moves.resize(moves);
  const double seconds = runner_.play_alone(game, runner_.limits()).seconds;
  // Less is lost in the scatter of start-up times.
  return std::max(seconds - start_up_, 0.01 + start_up_ / 10) / static_cast<double>(moves);
}

}  // namespace cli
