#include "inarow/text.hpp"

#include <stdexcept>

#include "inarow/printable.hpp"

namespace inarow {

std::string status_text(Status status, std::string_view player) {
  switch (status) {
    case Status::continues: return "Continue";
    case Status::won: return std::string(player) + " won";
    case Status::game_over: return "Game Over";
    default: return "Invalid move";
  }
}

std::string status_text(Status status, std::int64_t player, const PlayerIds& ids) {
  return status == Status::won ? status_text(status, ids.name_of(player)) : status_text(status, "");
}

std::vector<std::string> process_moves(std::int64_t n, std::int64_t k,
                                       std::span<const Move> moves) {
  const std::vector<Status> statuses = judge({.rows = n, .cols = n, .players = k}, moves);
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i)
    texts.push_back(status_text(statuses[i], moves[i].player));
  return texts;
}

// A number that is out of range is not repeated: it may stand for a larger one than fits a Move.
std::string explain(const Game& game, Move move, Status status, const PlayerIds& ids) {
  using std::to_string;
  const Rules& rules = game.rules();
  const auto name = [&](std::int64_t seat) {
    return (ids.empty() ? "player " : "") + ids.name_of(seat);
  };
  if (!accepted(status) && game.full() && !game.won()) return "the board is full";
  switch (status) {
    case Status::continues: break;
    case Status::won:
      if (const auto win = game.win()) {
        return "line from " + inarow::to_string(win->line.first) + " to " +
               inarow::to_string(win->line.last);
      }
      break;
    case Status::game_over:
      if (const auto last = game.last_move(); last && game.won())
        return name(last->player) + " has already won";
      break;
    case Status::unknown_player:
      return ids.empty() ? "players are numbered 1 to " + to_string(rules.players)
                         : "no player has that ID";
    case Status::out_of_turn: return "it is " + name(game.turn()) + "'s turn";
    case Status::off_board:
      return "the board has rows 0 to " + to_string(rules.rows - 1) + " and columns 0 to " +
             to_string(rules.cols - 1);
    case Status::cell_taken:
      if (const auto owner = game.owner(move.cell())) {
        return "cell " + inarow::to_string(move.cell()) + " is taken by " + name(*owner);
      }
      break;
  }
  return "";
}

std::optional<std::string> why_refused(const Game& game, Move move, const PlayerIds& ids) {
  const Status status = game.check(move);
  if (accepted(status)) return std::nullopt;
  return explain(game, move, status, ids);
}

std::string_view outcome_of(const Game& game) {
  return game.won() ? "won" : game.full() ? "drawn" : "playing";
}

Game replay(const Rules& rules, std::span<const Move> moves, const PlayerIds& ids) {
  Game game(rules);
  for (const Move move : moves) {
    if (const Status status = game.play(move); !accepted(status)) {
      throw std::invalid_argument("move " + std::to_string(game.move_count()) +
                                  " is refused: " + printable(explain(game, move, status, ids)));
    }
  }
  return game;
}

std::string to_string(Cell cell) {
  return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.col) + ")";
}

}  // namespace inarow
