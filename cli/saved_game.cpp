#include "saved_game.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <fstream>
#include <inarow/read.hpp>
#include <inarow/write.hpp>
#include <sstream>

#include "descriptor.hpp"
#include "input_file.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

std::string content_of(const fs::path& path) {
  return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

bool is_json_with_no_other_keys(std::string_view text) {
  const std::size_t start = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  if (start == std::string_view::npos || text[start] != '{' ||
      text.find('#') != std::string_view::npos)
    return false;
  for (std::size_t open = text.find('"'); open != std::string_view::npos;) {
    const std::size_t close = text.find('"', open + 1);
    const std::string_view key = text.substr(open + 1, close - open - 1);
    if (close == std::string_view::npos || !(key == "n" || key == "rows" || key == "cols" ||
                                             key == "k" || key == "win_length" || key == "moves"))
      return false;
    open = text.find('"', close + 1);
  }
  return true;
}

mode_t mode_for(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) == 0) return status.st_mode & 07777;
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// Returns 0, or else the `errno`.
int replace(const fs::path& path, std::string_view text) {
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) return errno;
  std::string draft = path.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());
  if (descriptor < 0) return errno;
  fchmod(descriptor, mode_for(path));  // some file systems have no modes
  int error = write_all(descriptor, text);
  if (error == 0 && (fsync(descriptor) != 0 || rename(draft.c_str(), path.c_str()) != 0))
    error = errno;
  close(descriptor);
  if (error != 0) unlink(draft.c_str());
  return error;
}

}  // namespace

bool SavedGame::loses_nothing(const std::string& path, const inarow::Game& game) try {
  std::error_code ignored;  // writing will name the fault
  if (!fs::exists(fs::symlink_status(path, ignored))) return true;
  if (!fs::is_regular_file(path)) return false;
  const std::string text = content_of(path);
  return fs::is_empty(path) ||
         (is_json_with_no_other_keys(text) &&
          inarow::read_games(text) == std::vector<inarow::Record>{{game.rules(), game.history()}});
} catch (const inarow::ReadError&) {
  return false;
}

SavedGame::SavedGame(const std::string& path, const inarow::Game& game)
    : name_(InputFile::name_of(path)) {
  if (!loses_nothing(path, game)) {
    throw FileError(name_ +
                    ": holds something other than this game, so it is not overwritten. To resume a "
                    "game, name its file without --save.");
  }
  std::error_code error;
  path_ = fs::weakly_canonical(path, error);
  if (error) throw FileError(name_ + ": cannot save: " + error.message());
  content_ = content_of(path_);
}

void SavedGame::write(const inarow::Game& game) {
  const std::string found = content_of(path_);
  if (!found.empty() && found != content_)
    throw FileError(name_ + ": cannot save: another program has changed the file");
  std::string text = inarow::to_json(game.rules(), game.history()) + '\n';
  // Ctrl-C waits, so that it leaves no draft behind.
  sigset_t all{};
  sigset_t before{};
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
  const int error = replace(path_, text);
  sigprocmask(SIG_SETMASK, &before, nullptr);
  if (error != 0)
    throw FileError(name_ + ": cannot save: " + std::generic_category().message(error));
  content_ = std::move(text);
}

}  // namespace cli
