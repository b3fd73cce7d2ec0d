#include "saved_game.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <inarow/read.hpp>
#include <inarow/write.hpp>
#include <thread>

#include "draft.hpp"
#include "input_file.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

// Ample for another's save, yet one that was stopped halfway does not hang this game.
constexpr std::chrono::seconds patience(2);

struct Contents : inarow::RecordCollector {
  void passed_over() override { has_more = true; }
  bool has_more = false;
};

fs::path resolved(const std::string& path, std::error_code& error) {
  const fs::path absolute = fs::absolute(path, error);
  return error ? fs::path() : fs::weakly_canonical(absolute, error);
}

}  // namespace

std::optional<std::string> SavedGame::content_of(const std::string& path) try {
  std::error_code ignored;  // writing will name the fault
  if (!fs::exists(fs::symlink_status(path, ignored))) return "";
  if (!fs::is_regular_file(path)) return std::nullopt;
  const OpenFile file(fs::canonical(path), O_RDONLY);
  return file ? std::optional(file.content()) : std::nullopt;
} catch (const std::system_error&) {
  return std::nullopt;
}

bool SavedGame::loses_nothing(const std::string& text, const inarow::Game& game,
                              const inarow::PlayerIds& ids) try {
  if (text.empty()) return true;
  Contents contents;
  inarow::read_games(inarow::source_of(text), {}, contents);
  const bool is_json = text.find('{') == text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  return is_json && !contents.has_more &&
         contents.records ==
             std::vector<inarow::NamedRecord>{{{game.rules(), game.history()}, ids}};
} catch (const inarow::ReadError&) {
  return false;
}

SavedGame::SavedGame(const std::string& path, std::optional<std::string> content,
                     const inarow::Game& game, inarow::PlayerIds ids, std::string_view advice)
    : name_(InputFile::name_of(path)), ids_(std::move(ids)) {
  if (!content || !loses_nothing(*content, game, ids_))
    throw FileError(fmt::format(
        "{}: holds something other than this game, so it is not overwritten. {}", name_, advice));
  content_ = std::move(*content);
  if (!content_.empty()) moves_ = game.history();
  inherited_ = moves_.size();
  std::error_code error;
  path_ = resolved(path, error);
  if (error) fail(error.message());
}

void SavedGame::write(const inarow::Game& game) try {
  std::vector<inarow::Move> moves = game.history();
  const bool retraces =
      !content_.empty() && std::ranges::mismatch(moves, moves_).in1 == moves.end();
  if (retraces) moves = moves_;
  const auto moves_in_common =
      static_cast<std::size_t>(std::ranges::mismatch(moves, moves_).in1 - moves.begin());
  const std::string text =
      retraces ? content_ : inarow::to_json({{game.rules(), moves}, ids_}) + '\n';

  if (!std::exchange(tidied_, true)) Draft::remove_abandoned(path_.parent_path());
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!try_to_store(text, moves_in_common)) {
    if (std::chrono::steady_clock::now() > deadline) fail("another program keeps the file locked");
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  content_ = text;
  moves_ = std::move(moves);
  sync_folder(path_.parent_path());
} catch (const std::system_error& error) {
  fail(error.code().message());
}

bool SavedGame::is_at(const std::string& path) const {
  std::error_code ignored;
  return resolved(path, ignored) == path_;
}

// Returns false if another program is at the file just now.
bool SavedGame::try_to_store(const std::string& text, std::size_t moves_in_common) {
  const OpenFile file(path_, O_RDWR);
  require(file || errno == ENOENT);
  if (!file) {
    if (moves_in_common < inherited_) keep_old_game(std::nullopt);
    return Draft(path_.parent_path(), text, std::nullopt).create(path_);
  }
  if (file.try_lock() == OpenFile::Lock::busy || !file.is_at(path_)) return false;

  const struct stat status = file.status();
  if (!S_ISREG(status.st_mode)) fail("it is no longer a regular file");
  const std::string found = file.content();
  if (found == text) return true;
  if (!found.empty() && found != content_) fail("another program has changed the file");

  if (moves_in_common < inherited_) keep_old_game(status);
  Draft draft(path_.parent_path(), text, status);
  // Writing the draft took a while, and an editor heeds no lock.
  if (!file.is_at(path_) || file.content() != found) return false;
  draft.replace(path_);
  if (!draft.is_owned_like(status))
    notes_ += fmt::format("{} could not keep its owner or group.\n", name_);
  return true;
}

void SavedGame::keep_old_game(const std::optional<struct stat>& model) {
  const fs::path folder = path_.parent_path();
  Draft draft(folder, content_, model);
  fs::path copy;
  for (int number = 1; copy.empty() || !draft.create(copy); ++number) {
    copy = folder /
           fmt::format("{}.old-{}{}", path_.stem().native(), number, path_.extension().native());
  }
  sync_folder(folder);  // or a power cut might keep the new game and lose the copy
  inherited_ = 0;
  std::error_code ignored;
  const fs::path shown = fs::equivalent(folder, ".", ignored) ? copy.filename() : copy;
  notes_ += fmt::format("The old game is kept in {}.\n", InputFile::name_of(shown));
}

void SavedGame::fail(const std::string& cause) const {
  throw FileError(name_ + ": cannot save: " + cause);
}

}  // namespace cli
