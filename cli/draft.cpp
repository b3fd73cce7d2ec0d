#include "draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <random>
#include <system_error>

#include "descriptor.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".inarow-draft-";

// The second number checks the first, so that no name of a person's choosing passes for a draft's.
std::string draft_name(std::uint32_t number) {
  return fmt::format("{}{:08x}-{:08x}", prefix, number, ~number * 0x9E3779B1U);
}

bool is_draft_name(std::string_view name) {
  if (!name.starts_with(prefix)) return false;
  std::uint32_t number = 0;
  std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number, 16);
  return name == draft_name(number);
}

}  // namespace

void Draft::remove_abandoned(const fs::path& folder) {
  std::error_code ignored;  // tidying must not keep a game from being saved
  for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
    const fs::path& path = entry->path();
    if (!is_draft_name(path.filename().native())) continue;
    const OpenFile file(path, O_RDWR);
    if (file && file.try_lock() == OpenFile::Lock::taken) unlink(path.c_str());
  }
}

Draft::HeldSignals::HeldSignals() {
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
}

Draft::HeldSignals::~HeldSignals() { sigprocmask(SIG_SETMASK, &before, nullptr); }

Draft::Draft(const fs::path& folder, mode_t mode) {
  // Until it is locked, another process may take it for abandoned.
  for (bool locked = false; !locked;) {
    path_ = folder / draft_name(std::random_device()());
    file_ = std::make_unique<OpenFile>(path_, O_WRONLY | O_CREAT | O_EXCL, mode);
    const OpenFile& file = *file_;
    require(file || errno == EEXIST);
    locked = file && file.try_lock() != OpenFile::Lock::busy && file.is_at(path_);
  }
}

// Delegates, so that a failure here runs the destructor.
Draft::Draft(const fs::path& folder, std::string_view text, const std::optional<struct stat>& model)
    : Draft(folder, model ? 0600 : 0666) {
  require(write_all(file_->descriptor(), text) == 0);
  if (model) take_after(*model);
  require(fsync(file_->descriptor()) == 0);
}

Draft::~Draft() {
  if (!path_.empty()) unlink(path_.c_str());
}

void Draft::take_after(const struct stat& model) {
  const int descriptor = file_->descriptor();
  const bool has_group = fchown(descriptor, model.st_uid, model.st_gid) == 0 ||
                         fchown(descriptor, static_cast<uid_t>(-1), model.st_gid) == 0;
  mode_t mode = model.st_mode & 07777;
  // Another group gets only what everybody has.
  if (!has_group) mode = (mode & 0707) | ((mode & 07) << 3);
  fchmod(descriptor, mode);  // some file systems have no modes
}

bool Draft::is_owned_like(const struct stat& model) const {
  const struct stat own = file_->status();
  return own.st_uid == model.st_uid && own.st_gid == model.st_gid;
}

void Draft::replace(const fs::path& path) {
  require(rename(path_.c_str(), path.c_str()) == 0);
  path_.clear();
}

bool Draft::create(const fs::path& path) {
  if (link(path_.c_str(), path.c_str()) == 0) return true;
  if (errno == EEXIST) return false;
  // Where there are no hard links, as on FAT, an empty file claims the name.
  const OpenFile claim(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
  require(claim || errno == EEXIST);
  if (!claim || claim.try_lock() == OpenFile::Lock::busy || !claim.is_at(path)) return false;
  replace(path);
  return true;
}

void sync_folder(const fs::path& folder) {
  // Neither an unreadable folder nor one of some file systems can be synced.
  const OpenFile file(folder, O_RDONLY | O_DIRECTORY);
  require(file ? fsync(file.descriptor()) == 0 || errno == EINVAL : errno == EACCES);
}

}  // namespace cli
