// The file in which `inarow play` keeps a game.
#pragma once

#include <filesystem>
#include <inarow/game.hpp>
#include <inarow/player_ids.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "open_file.hpp"

namespace cli {

class SavedGame {
 public:
  /// Empty if the path is free. Nothing if anything but a readable, regular file is there.
  static std::optional<std::string> content_of(const std::string& path);

  /// Whether a file's content is empty, or this game as JSON and nothing more.
  static bool loses_nothing(const std::string& text, const inarow::Game& game,
                            const inarow::PlayerIds& ids);

  /// `content` is what `content_of` gave. Unless it `loses_nothing`, throws a FileError that ends
  /// with `advice`.
  SavedGame(const std::string& path, std::optional<std::string> content, const inarow::Game& game,
            inarow::PlayerIds ids, std::string_view advice = "");

  /// The file holds the old game or the new, whenever the program ends. Throws FileError, also if
  /// something else has changed the file.
  ///
  /// A game that only retraces the file's moves leaves the later ones there. Before a move that the
  /// file held at the start is replaced, the old game is copied beside it.
  void write(const inarow::Game& game);

  /// Lines that tell what else the writes since the last call have done, even those that failed.
  std::string take_notes() { return std::exchange(notes_, ""); }

  [[nodiscard]] bool is_at(const std::string& path) const;
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t move_count() const { return moves_.size(); }

 private:
  bool try_to_store(const std::string& text, std::size_t moves_in_common);
  void keep_old_game(const std::optional<struct stat>& model);
  [[noreturn]] void fail(const std::string& cause) const;

  std::string name_;
  std::filesystem::path path_;  // with links followed, so that they survive
  inarow::PlayerIds ids_;
  std::string content_;
  std::vector<inarow::Move> moves_;  // those in `content_`
  std::size_t inherited_ = 0;  // how many of them the file held at the start, and no copy holds
  std::string notes_;
  bool tidied_ = false;
};

}  // namespace cli
