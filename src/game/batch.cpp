// Many moves at once: looking ahead, growth and chunks. None of it changes a status.
#include "inarow/batch.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace inarow {
namespace {

// How many marks a board should make room for. Each step of growth rebuilds it, but room for
// attempts that will be refused costs more than judging them does.
std::size_t room_for(std::size_t marks, double likely_marks) {
  constexpr std::size_t small = 1 << 20;
  std::size_t least = small;  // a small board grows fourfold, whatever is expected
  while (least / 4 > marks) least /= 4;
  // A forecast is believed only so far beyond the marks, in steps that end exactly on it.
  auto room = static_cast<std::size_t>(std::min<double>(likely_marks, limit));
  while (room / 64 > std::max<std::size_t>(marks, 16)) room /= 64;
  return std::max({marks + 1, least, room});
}

void all_or_nothing(Game& game, auto play) {
  const std::size_t marks = game.move_count();
  try {
    play();
  } catch (...) {
    while (game.move_count() > marks) game.undo();
    throw;
  }
}

}  // namespace

class Game::Batch {
 public:
  Game& game;
  std::span<const Move> moves;
  std::span<Status> statuses;
  std::size_t later;

  // This board stays in the cache, and never grows.
  void play_on(detail::DenseBoard& board) const { one_by_one(game, board, moves, statuses.data()); }

  void play_on(detail::Board auto& board) const {
    all_or_nothing(game, [&] { play_and_grow(board); });
  }

 private:
  static constexpr std::size_t group = detail::can_prefetch ? 16 : 64, stretch = 256;

  void play_and_grow(auto& board) const {
    const std::size_t marks_at_start = board.size();
    bool look_ahead = true;
    for (std::size_t first = 0, last = 0; first < moves.size(); first = last) {
      const std::size_t marks = board.size();
      if (board.capacity() - marks < std::min(stretch, moves.size() - first)) {
        first = refusals_from(board, first);
        if (first == moves.size()) break;
        const double share =
            static_cast<double>(marks - marks_at_start + 1) / static_cast<double>(first + 1);
        const double to_come =
            static_cast<double>(moves.size() - first) + static_cast<double>(later);
        game.reserve(room_for(marks, static_cast<double>(marks) + share * to_come));
      }
      // Never more moves than there is room for, so that their sites stay valid.
      last = first + std::min({stretch, board.capacity() - marks, moves.size() - first});
      if (look_ahead) {
        looking_ahead(game, board, moves.subspan(first, last - first), &statuses[first]);
      } else {
        one_by_one(game, board, moves.subspan(first, last - first), &statuses[first]);
      }
      // Looking ahead is wasted on refused moves, so it pauses while they are the majority.
      look_ahead = 2 * (board.size() - marks) >= last - first;
    }
  }

  // Locating a group of moves before judging any lets their cache misses overlap.
  template <class B>
  INAROW_NOINLINE INAROW_FLATTEN static void looking_ahead(Game& game, B& board,
                                                           std::span<const Move> moves,
                                                           Status* status) {
    std::array<typename B::Site, group> sites;
    for (std::size_t count = 0; !moves.empty(); moves = moves.subspan(count)) {
      count = std::min(group, moves.size());
      for (std::size_t i = 0; i < count; ++i) {
        sites[i] = board.locate(moves[i]);
        if (detail::can_prefetch) sites[i].prefetch();
      }
      // Plain loads overlap only in a loop that does nothing else.
      for (std::size_t i = 0; !detail::can_prefetch && i < count; ++i) sites[i].prefetch();
      for (std::size_t i = 0; i < count; ++i) *status++ = game.attempt(board, moves[i], sites[i]);
    }
  }

  INAROW_FLATTEN static void one_by_one(Game& game, auto& board, std::span<const Move> moves,
                                        Status* status) {
    for (const Move& move : moves) *status++ = game.attempt(board, move, board.locate(move));
  }

  // Judges the moves that need no room, and returns the index of the first that does.
  [[nodiscard]] std::size_t refusals_from(const auto& board, std::size_t index) const {
    for (; index < moves.size(); ++index) {
      statuses[index] = game.verdict(board, moves[index], board.locate(moves[index]));
      if (accepted(statuses[index])) break;
    }
    return index;
  }
};

void Game::play(std::span<const Move> moves, std::span<Status> statuses, std::size_t later) {
  if (moves.size() != statuses.size()) {
    throw std::invalid_argument("statuses must be as long as moves");
  }
  with_board(board_, [&](auto& board) { Batch{*this, moves, statuses, later}.play_on(board); });
}

std::vector<Status> judge(const Rules& rules, std::span<const Move> moves) {
  std::vector<Status> statuses(moves.size());
  Game(rules).play(moves, statuses);
  return statuses;
}

std::vector<Status> play_all(Game& game, const MoveSource& source, std::size_t expected) {
  std::vector<Status> statuses;
  statuses.reserve(expected);
  all_or_nothing(game, [&] {
    std::array<Move, 512> chunk;  // stays in the cache between being filled and being played
    while (const std::size_t count = source(chunk)) {
      statuses.resize(statuses.size() + count);
      game.play(std::span(chunk).first(count), std::span(statuses).last(count),
                expected - std::min(expected, statuses.size()));
    }
  });
  return statuses;
}

}  // namespace inarow
