// An open file, and the lock by which two runs of the command take turns with it.
#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <filesystem>
#include <string>

namespace cli {

/// Throws the `errno` as a std::system_error unless a system call has succeeded.
void require(bool succeeded);

class OpenFile {
 public:
  enum class Lock : std::uint8_t { taken, busy, unsupported };

  /// Follows no link, and waits for no pipe. If the result is false, `errno` says why.
  OpenFile(const std::filesystem::path& path, int flags, mode_t mode = 0);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  explicit operator bool() const { return descriptor_ >= 0; }
  [[nodiscard]] int descriptor() const { return descriptor_; }

  /// The lock ends with this object or with the process, so a kill leaves none behind.
  [[nodiscard]] Lock try_lock() const;

  /// A lock is on the file and not on its name, which a rename may have given to another.
  [[nodiscard]] bool is_at(const std::filesystem::path& path) const;

  /// These throw std::system_error.
  [[nodiscard]] struct stat status() const;
  [[nodiscard]] std::string content() const;

 private:
  int descriptor_;
};

}  // namespace cli
