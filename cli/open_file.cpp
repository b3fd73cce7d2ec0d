#include "open_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "descriptor.hpp"

namespace cli {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

OpenFile::OpenFile(const std::filesystem::path& path, int flags, mode_t mode)
    : descriptor_(open(path.c_str(), flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, mode)) {}

OpenFile::~OpenFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

OpenFile::Lock OpenFile::try_lock() const {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return Lock::taken;
  return errno == EWOULDBLOCK ? Lock::busy : Lock::unsupported;
}

bool OpenFile::is_at(const std::filesystem::path& path) const {
  const struct stat own = status();
  struct stat named{};
  return lstat(path.c_str(), &named) == 0 && named.st_dev == own.st_dev &&
         named.st_ino == own.st_ino;
}

struct stat OpenFile::status() const {
  struct stat result{};
  require(fstat(descriptor_, &result) == 0);
  return result;
}

std::string OpenFile::content() const {
  require(lseek(descriptor_, 0, SEEK_SET) == 0);
  std::string text;
  std::array<char, std::size_t{1} << 16> buffer;
  while (const ssize_t count = read_some(descriptor_, buffer)) {
    require(count > 0);
    text.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return text;
}

}  // namespace cli
