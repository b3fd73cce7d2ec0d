// inarow play: a game in the terminal, or through a pipe.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <inarow/inarow.hpp>
#include <iterator>
#include <random>
#include <sstream>

#include "commands.hpp"
#include "computer_seats.hpp"
#include "input_file.hpp"
#include "output.hpp"
#include "saved_game.hpp"
#include "terminal.hpp"
#include "typed_input.hpp"

namespace cli {
namespace {

using inarow::Cell;
using inarow::Game;
using inarow::Move;

constexpr std::string_view help = R"(  row col         place your mark, such as 0 2
  undo            go back to a person's last turn
  hint            ask the computer
  view row col    look at another part of a large board
  save FILE       keep the game in this file from now on
  help            show this
  quit            stop
)";

// In lower case. Commas and brackets count as spaces, so that "(1, 2)" is a cell.
std::vector<std::string> words_of(std::string line) {
  for (char& letter : line) {
    const bool separates = std::string_view(",;()[]").find(letter) != std::string_view::npos;
    letter = separates ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::optional<Cell> cell_named(std::span<const std::string> words) {
  if (words.size() != 2) return std::nullopt;
  const auto row = inarow::whole_number(words[0]);
  const auto col = inarow::whole_number(words[1]);
  if (!row || !col) return std::nullopt;
  return Cell{*row, *col};
}

// What follows "save", as typed but for the blanks around it. Nothing for any other line.
std::optional<std::string> file_to_save(const std::string& line) {
  std::istringstream stream(line);
  std::string command;
  std::string file;
  std::getline(stream >> command >> std::ws, file);
  if (words_of(command) != std::vector<std::string>{"save"}) return std::nullopt;
  return file.substr(0, file.find_last_not_of(" \t\r") + 1);
}

bool is_quit(const std::string& line) { return words_of(line) == std::vector<std::string>{"quit"}; }

class Match {
 public:
  Match(const PlayOptions& options, Game game, const inarow::PlayerIds& ids, ComputerSeats computer,
        std::optional<SavedGame> file)
      : options_(options),
        ids_(ids),
        computer_(std::move(computer)),
        game_(std::move(game)),
        file_(std::move(file)),
        seed_(options.seed.value_or(std::random_device()())) {}

  int run(const std::string& notes) {
    try {
      play_out(notes);
    } catch (const OutputClosed&) {
      if (saved_) throw;
    }
    return saved_ ? 0 : 1;
  }

 private:
  void play_out(const std::string& notes) {
    const inarow::Rules& rules = game_.rules();
    say("{} x {}, {} player{}, {} in a row wins. Type \"row col\" to move, or \"help\".\n{}",
        rules.rows, rules.cols, rules.players, rules.players == 1 ? "" : "s", rules.win_length,
        notes);
    while (!game_.over()) {
      if (!computer_.has(game_.turn())) {
        draw();
        if (!ask_person()) return mention_undone_moves();
      } else if (const auto move = think(options_.level)) {
        say("Player {} plays {} {}.\n", player_name(rules, move->player, ids_), move->row,
            move->col);
        game_.play(*move);
        save();
      }
    }
    draw();
    const auto win = game_.win();
    say("{}\n", win ? inarow::printable(inarow::status_text(inarow::Status::won, win->player, ids_))
                    : "Draw: the board is full.");
    offer_to_save();
  }

  template <class... Values>
  void say(fmt::format_string<Values...> format, Values&&... values) {
    output_.write(fmt::format(format, std::forward<Values>(values)...));
    output_.flush();
  }

  void draw(std::optional<Cell> centre = {}, std::optional<Cell> suggestion = {}) {
    inarow::View view = screen_view();
    view.centre = centre;
    view.suggestion = suggestion;
    say("\n{}\n", inarow::draw_board(game_, view, ids_));
  }

  [[nodiscard]] std::optional<Move> think(inarow::Level level) const {
    return inarow::choose_move(game_, level, options_.budget, seed_);
  }

  // The game goes on after a failure, since the next attempt may succeed.
  void save() {
    if (!file_) return;
    try {
      file_->write(game_);
      saved_ = true;
    } catch (const FileError& error) {
      print_error(fmt::format("{}\nTo keep this game, type \"save FILE\" with another name.\n",
                              error.what()));
      saved_ = false;
    }
    say("{}", file_->take_notes());
  }

  void save_as(const std::string& path) {
    if (path.empty() || path == "-" || path.find('\0') != std::string::npos) {
      saved_ = false;
      return print_error("Expected a file's name, such as \"save game.json\".\n");
    }
    if (file_ && file_->is_at(path)) {
      save();
    } else {
      move_to(path);
    }
    if (file_ && saved_) say("Saved. Every move is saved to {}.\n", file_->name());
  }

  // After a failure, moves still go to the file that they went to before.
  void move_to(const std::string& path) try {
    SavedGame file(path, SavedGame::content_of(path), game_, ids_, "Choose another name.");
    file.write(game_);
    saved_ = true;
    say("{}", file.take_notes());
    file_ = std::move(file);
  } catch (const FileError& error) {
    print_error(fmt::format("{}\n", error.what()));
    saved_ = false;
  }

  // A game that has ended would otherwise be gone before anyone could type.
  void offer_to_save() {
    while (!saved_) {
      say("The game is not saved. Type \"save FILE\" or \"quit\":{}", typed_ ? " " : "\n");
      const auto line = read_typed_line();
      if (!line) return say("{}", typed_ ? "\n" : "");
      if (is_quit(*line)) return;
      if (const auto path = file_to_save(*line)) save_as(*path);
    }
  }

  void mention_undone_moves() {
    if (file_ && saved_ && file_->move_count() > game_.move_count())
      say("{} still holds what was undone, since no new move has replaced it.\n", file_->name());
  }

  // Asks until the game has changed. Returns false if the person leaves.
  bool ask_person() {
    for (;;) {
      say("Player {} to move:{}", player_name(game_.rules(), game_.turn(), ids_),
          typed_ ? " " : "\n");
      const auto line = read_typed_line();
      if (!line) {
        say("{}The input has ended, and the game is unfinished.\n", typed_ ? "\n" : "");
        return false;
      }
      if (is_quit(*line)) return false;
      const std::vector<std::string> words = words_of(*line);
      if (!words.empty() && obey(words, *line)) return true;
    }
  }

  // Returns whether the game has changed.
  bool obey(std::span<const std::string> words, const std::string& line) {
    const std::string word = words.size() == 1 ? words[0] : "";
    if (const auto cell = cell_named(words)) return play(*cell);
    if (word == "undo") return undo();
    if (word == "help") {
      say("{}", help);
    } else if (word == "hint") {
      const Move move = think(inarow::Level::best).value_or(Move{});
      draw({}, move.cell());
      say("Hint: {} {}\n", move.row, move.col);
    } else if (const auto path = file_to_save(line)) {
      save_as(*path);
    } else if (const auto centre = cell_named(words.subspan(1)); centre && words[0] == "view") {
      view(*centre);
    } else {
      say("Expected \"row col\", \"view row col\", \"save FILE\", undo, hint, help or quit, found "
          "{}.\n",
          inarow::quoted_excerpt(line));
    }
    return false;
  }

  bool play(Cell cell) {
    const Move move{game_.turn(), cell.row, cell.col};
    const inarow::Status status = game_.play(move);
    if (accepted(status)) {
      save();
    } else {
      say("{}: {}.\n", inarow::status_text(status, move.player),
          inarow::printable(inarow::explain(game_, move, status, ids_)));
    }
    return accepted(status);
  }

  bool undo() {
    std::size_t count = game_.move_count();
    while (count > 0 && computer_.has(game_.move(count - 1).player)) --count;
    if (count == 0) say("There is nothing to undo.\n");
    while (count > 0 && game_.move_count() >= count) game_.undo();
    return count > 0;
  }

  void view(Cell centre) {
    if (on_board(game_.rules(), centre)) return draw(centre);
    say("That is off the board: {}.\n", inarow::explain(game_, {}, inarow::Status::off_board));
  }

  const PlayOptions& options_;
  const inarow::PlayerIds& ids_;
  ComputerSeats computer_;
  Game game_;
  std::optional<SavedGame> file_;
  std::uint64_t seed_;
  Output output_;
  bool typed_ = isatty(STDIN_FILENO) != 0;
  bool saved_ = true;
};

struct Opening {
  inarow::NamedRecord record;
  std::optional<std::string> content;  // of the file, when it held that record
};

Opening open_game(const std::string& path, const inarow::PartialRules& rules) {
  // A save by another between the two reads would make the file seem to hold something else.
  for (int attempt = 0; attempt < 10; ++attempt) {
    auto content = SavedGame::content_of(path);
    inarow::NamedRecord record = InputFile(path).read_one_game(rules);
    if (content == SavedGame::content_of(path)) return {std::move(record), std::move(content)};
  }
  throw FileError(InputFile::name_of(path) + ": another program keeps changing the file");
}

}  // namespace

int run_play(const PlayOptions& options) {
  const inarow::PartialRules& rules = options.rules;
  if (options.file == "-" || options.save == "-")
    throw UsageError("play needs a named file, since it takes moves from standard input");
  const auto [record, content] =
      options.file ? open_game(*options.file, rules) : Opening{empty_record(rules), {}};
  ComputerSeats computer(options.computer, record.rules.players, record.ids);
  Game game(record.rules);
  std::string notes = play_record(game, record);

  std::optional<SavedGame> file;
  if (options.save) {
    file.emplace(*options.save, SavedGame::content_of(*options.save), game, record.ids,
                 "To resume a game, name its file without --save.")
        .write(game);
    notes += file->take_notes();
  } else if (options.file && access(options.file->c_str(), W_OK) == 0 && content &&
             SavedGame::loses_nothing(*content, game, record.ids)) {
    file.emplace(*options.file, content, game, record.ids);
  } else if (options.file) {
    notes += "That file stays as it is. To keep new moves, type \"save FILE\" with another name.\n";
  }
  if (file) notes += fmt::format("Every move is saved to {}.\n", file->name());
  return Match(options, std::move(game), record.ids, std::move(computer), std::move(file))
      .run(notes);
}

}  // namespace cli
