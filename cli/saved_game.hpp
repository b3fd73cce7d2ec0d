// The file in which `inarow play` keeps a game.
#pragma once

#include <filesystem>
#include <inarow/game.hpp>
#include <string>

namespace cli {

class SavedGame {
 public:
  /// Whether the path is free, or holds this game as JSON and nothing more.
  static bool loses_nothing(const std::string& path, const inarow::Game& game);

  /// Throws FileError unless `loses_nothing`.
  SavedGame(const std::string& path, const inarow::Game& game);

  /// The file holds the old game or the new, whenever the program ends. Throws FileError, also if
  /// something else has changed the file.
  void write(const inarow::Game& game);

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::filesystem::path path_;  // with links followed, so that they survive
  std::string content_;
};

}  // namespace cli
