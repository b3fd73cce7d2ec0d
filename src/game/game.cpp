#include "inarow/game.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "inarow/detail/lines.hpp"

namespace inarow {
namespace {

using detail::DenseBoard;
using detail::SparseBoard;

std::variant<DenseBoard, SparseBoard> empty_board(const Rules& rules) {
  validate(rules);
  if (DenseBoard::fits(rules)) return DenseBoard(rules);
  return SparseBoard(rules);
}

std::uint64_t area(const Rules& rules) {
  return static_cast<std::uint64_t>(rules.rows * rules.cols);
}

}  // namespace

Game::Game(Rules rules) : board_(empty_board(rules)), rules_(rules) {}

Status Game::check(Move move) const {
  return std::visit([&](const auto& board) { return verdict(board, move, board.locate(move)); },
                    board_);
}

[[gnu::flatten]] void Game::play(std::span<const Move> moves, std::span<Status> statuses) {
  if (moves.size() != statuses.size()) {
    throw std::invalid_argument("statuses must be as long as moves");
  }
  if (!won_) reserve(move_count() + moves.size());
  const auto play_on = [&](auto& board) {
    board.for_each_site(
        moves.size(), [=](std::size_t i) { return moves[i]; },
        [=, this, &board](std::size_t i, const auto& site) {
          statuses[i] = this->attempt(board, moves[i], site);
        });
  };
  std::visit(play_on, board_);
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
  return std::visit(undo_on, board_);
}

void Game::reserve(std::size_t marks) {
  const auto possible = static_cast<std::size_t>(std::min<std::uint64_t>(marks, area(rules_)));
  std::visit([&](auto& board) { board.reserve(possible); }, board_);
}

std::optional<std::int64_t> Game::owner(Cell cell) const {
  if (!on_board(rules_, cell)) return std::nullopt;
  return std::visit([&](const auto& board) { return board.owner(cell); }, board_);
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
  return std::visit([](const auto& board) { return board.size(); }, board_);
}

Move Game::move(std::size_t index) const {
  if (index >= move_count()) throw std::out_of_range("the game has no move with this index");
  const Cell cell = std::visit([&](const auto& board) { return board.cell(index); }, board_);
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

std::vector<Status> judge(const Rules& rules, std::span<const Move> moves) {
  Game game(rules);
  std::vector<Status> statuses(moves.size());
  constexpr std::size_t block = 1024;
  for (std::size_t first = 0; first < moves.size(); first += block) {
    // Room for attempts that will be refused costs more than judging them, so the first block shows
    // how many marks to expect.
    if (first == block && !game.won()) {
      game.reserve(std::min(moves.size(), (moves.size() / block + 1) * game.move_count() * 5 / 4));
    }
    const std::size_t count = std::min(block, moves.size() - first);
    game.play(moves.subspan(first, count), std::span(statuses).subspan(first, count));
  }
  return statuses;
}

}  // namespace inarow
