#include "inarow/text.hpp"

namespace inarow {

std::string status_text(Status status, std::int64_t player) {
  switch (status) {
    case Status::continues: return "Continue";
    case Status::won: return std::to_string(player) + " won";
    case Status::game_over: return "Game Over";
    default: return "Invalid move";
  }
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
std::string explain(const Game& game, Move move, Status status) {
  using std::to_string;
  const Rules& rules = game.rules();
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
        return "player " + to_string(last->player) + " has already won";
      break;
    case Status::unknown_player: return "players are numbered 1 to " + to_string(rules.players);
    case Status::out_of_turn: return "it is player " + to_string(game.turn()) + "'s turn";
    case Status::off_board:
      return "the board has rows 0 to " + to_string(rules.rows - 1) + " and columns 0 to " +
             to_string(rules.cols - 1);
    case Status::cell_taken:
      if (const auto owner = game.owner(move.cell())) {
        return "cell " + inarow::to_string(move.cell()) + " is taken by player " +
               to_string(*owner);
      }
      break;
  }
  return "";
}

std::optional<std::string> why_refused(const Game& game, Move move) {
  const Status status = game.check(move);
  if (accepted(status)) return std::nullopt;
  return explain(game, move, status);
}

std::string to_string(Cell cell) {
  return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.col) + ")";
}

}  // namespace inarow
