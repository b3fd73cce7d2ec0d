#include "inarow/game.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "inarow/detail/lines.hpp"

namespace inarow {
namespace {

detail::AnyBoard empty_board(const Rules& rules) {
  validate(rules);
  return detail::board_for(rules);
}

std::uint64_t area(const Rules& rules) {
  return static_cast<std::uint64_t>(rules.rows * rules.cols);
}

}  // namespace

Game::Game(Rules rules) : board_(empty_board(rules)), rules_(rules) {}

Status Game::check(Move move) const {
  return with_board(board_,
                    [&](const auto& board) { return verdict(board, move, board.locate(move)); });
}

std::optional<Move> Game::undo() {
  const auto undo_on = [&](auto& board) -> std::optional<Move> {
    if (board.size() == 0) return std::nullopt;
    turn_ = turn_ == 1 ? rules_.players : turn_ - 1;
    won_ = false;
    const Cell cell = board.cell(board.size() - 1);
    const Move last{turn_, cell.row, cell.col};
    board.remove_last(board.locate(last));
    return last;
  };
  return with_board(board_, undo_on);
}

void Game::reserve(std::size_t marks) {
  const auto possible = static_cast<std::size_t>(std::min<std::uint64_t>(marks, area(rules_)));
  with_board(board_, [&](auto& board) { board.reserve(possible); });
}

std::optional<std::int64_t> Game::owner(Cell cell) const {
  if (!on_board(rules_, cell)) return std::nullopt;
  return with_board(board_, [&](const auto& board) { return board.owner(cell); });
}

std::optional<Win> Game::win() const {
  if (!won_) return std::nullopt;
  // An older line would have ended the game, so the line passes through the last mark.
  const Move last = move(move_count() - 1);
  for (const Cell direction : detail::directions) {
    const auto reach = detail::run_through(last.cell(), direction,
                                           [&](Cell cell) { return owner(cell) == last.player; });
    if (reach.length() >= rules_.win_length) {
      return Win{last.player,
                 {detail::step(last.cell(), direction, -reach.back),
                  detail::step(last.cell(), direction, reach.forth)}};
    }
  }
  assert(false && "a won game has a line");
  return std::nullopt;
}

bool Game::full() const { return move_count() == area(rules_); }

std::size_t Game::move_count() const {
  return with_board(board_, [](const auto& board) { return board.size(); });
}

Move Game::move(std::size_t index) const {
  if (index >= move_count()) throw std::out_of_range("the game has no move with this index");
  const Cell cell = with_board(board_, [&](const auto& board) { return board.cell(index); });
  return {static_cast<std::int64_t>(index) % rules_.players + 1, cell.row, cell.col};
}

std::optional<Move> Game::last_move() const {
  if (move_count() == 0) return std::nullopt;
  return move(move_count() - 1);
}

std::vector<Move> Game::history() const {
  std::vector<Move> moves(move_count());
  for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = move(i);
  return moves;
}

bool operator==(const Game& left, const Game& right) {
  return left.rules_ == right.rules_ && left.history() == right.history();
}

}  // namespace inarow
