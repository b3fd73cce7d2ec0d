#include "cut_down.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "inarow/game.hpp"

namespace inarow::check {
namespace {

// A game that needs more pieces than this stays too long to read, however it is cut.
constexpr std::int64_t most_pieces = 48;

struct Span {
  std::int64_t first, count;

  [[nodiscard]] bool has(std::int64_t at) const { return at >= first && at < first + count; }
};

std::vector<Status> statuses_of(const Record& game) { return judge(game.rules, game.moves); }

// The span counts only marks, or only refusals. The players after it are renumbered, so that what
// was in turn stays in turn.
Record without_attempts(const Record& game, bool marks, Span span) {
  const std::vector<Status> statuses = statuses_of(game);
  const std::int64_t k = game.rules.players;
  Record result{game.rules, {}};
  std::int64_t seen = 0, lost_turns = 0;
  for (std::size_t i = 0; i < statuses.size(); ++i) {
    Move move = game.moves[i];
    if (accepted(statuses[i]) == marks && span.has(seen++)) {
      if (marks) lost_turns = (lost_turns + 1) % k;
      continue;
    }
    if (is_player(game.rules, move.player))
      move.player = (move.player - 1 + k - lost_turns) % k + 1;
    result.moves.push_back(move);
  }
  return result;
}

Record without_players(const Record& game, Span seats) {
  Record result{game.rules, {}};
  result.rules.players -= seats.count;
  for (Move move : game.moves) {
    if (seats.has(move.player - 1)) continue;
    if (move.player > seats.first) move.player -= seats.count;
    result.moves.push_back(move);
  }
  return result;
}

// Takes out rows and as many columns, from the same place or not. What lay beyond moves up.
Record without_lines(Record game, Cell first, std::int64_t count) {
  game.rules.rows = game.rules.cols = game.rules.rows - count;
  for (Move& move : game.moves) {
    if (move.row >= first.row + count) move.row -= count;
    if (move.col >= first.col + count) move.col -= count;
  }
  return game;
}

// The stretches of rows, or of columns, that no attempt names. The longest come first.
std::vector<Span> unused(const Record& game, std::int64_t Move::* axis) {
  std::vector<std::int64_t> used{-1, game.rules.rows};
  for (const Move& move : game.moves)
    used.push_back(std::clamp<std::int64_t>(move.*axis, -1, game.rules.rows));
  std::ranges::sort(used);
  std::vector<Span> spans;
  for (std::size_t i = 1; i < used.size(); ++i) {
    if (used[i] - used[i - 1] > 1) spans.push_back({used[i - 1] + 1, used[i] - used[i - 1] - 1});
  }
  std::ranges::sort(spans, {}, [](Span span) { return std::pair(-span.count, span.first); });
  spans.resize(std::min<std::size_t>(spans.size(), 3));
  return spans;
}

class Cutter {
 public:
  Cutter(Record game, const FaultTest& test, const std::function<bool()>& keep_going)
      : game_(std::move(game)), test_(test), keep_going_(keep_going) {}

  Record run() && {
    adopt(game_);
    for (Record before; game_ != before && keep_going_();) {
      before = game_;
      drop_attempts(false, 1);
      drop_players();
      drop_attempts(true, game_.rules.players);  // whole rounds, so that marks keep their owners
      if (game_.rules.players > 1) drop_attempts(true, 1);
      while (std::ssize(game_.moves) <= most_pieces && shrink_board()) {
      }
    }
    return std::move(game_);
  }

 private:
  bool adopt(Record game) {
    const auto needed = keep_going_() ? test_(game) : std::nullopt;
    if (!needed) return false;
    game_ = game;
    if (*needed < game.moves.size()) {
      game.moves.resize(*needed);
      adopt(std::move(game));
    }
    return true;
  }

  // Tries to leave out ever shorter spans of `count()` things. Their lengths are multiples of
  // `unit`.
  void drop_spans(std::int64_t unit, auto count, auto drop) {
    const auto units = static_cast<std::uint64_t>(count() / unit);
    for (auto size = unit * static_cast<std::int64_t>(std::bit_ceil(units));
         size >= unit && count() / size <= most_pieces; size /= 2) {
      for (std::int64_t first = 0; first < count() && keep_going_();) {
        if (!drop(Span{first, std::min(size, count() - first)})) first += size;
      }
    }
  }

  void drop_attempts(bool marks, std::int64_t unit) {
    const auto count = [&]() -> std::int64_t {
      return std::ranges::count(statuses_of(game_), marks, accepted);
    };
    drop_spans(unit, count, [&](Span span) { return adopt(without_attempts(game_, marks, span)); });
  }

  void drop_players() {
    const auto count = [&] { return game_.rules.players; };
    drop_spans(1, count, [&](Span seats) {
      return seats.count < count() && adopt(without_players(game_, seats));
    });
  }

  bool shrink_board() {
    for (const Span rows : unused(game_, &Move::row)) {
      for (const Span cols : unused(game_, &Move::col)) {
        const std::int64_t most = std::min({rows.count, cols.count, game_.rules.rows - 1});
        // A fault may need some room, or a gap between marks.
        for (const std::int64_t count : {most, most - 1, most - 2}) {
          if (count > 0 && adopt(without_lines(game_, {rows.first, cols.first}, count)))
            return true;
        }
      }
    }
    return false;
  }

  Record game_;
  const FaultTest& test_;
  const std::function<bool()>& keep_going_;
};

}  // namespace

Record cut_down(Record game, const FaultTest& test, const std::function<bool()>& keep_going) {
  return Cutter(std::move(game), test, keep_going).run();
}

}  // namespace inarow::check
