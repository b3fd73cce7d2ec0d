// Preloaded into the command, makes the system calls go wrong that the variable FAULT names.
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

namespace {

bool wanted(const char* fault) {
  const char* const faults = std::getenv("FAULT");
  return faults != nullptr && std::strstr(faults, fault) != nullptr;
}

int call_unless(bool faulty, int error, auto... call) {
  if (!faulty) return static_cast<int>(syscall(call...));
  errno = error;
  return -1;
}

}  // namespace

extern "C" {

int fsync(int fd) {
  if (wanted("kill")) raise(SIGKILL);
  struct stat status{};
  fstat(fd, &status);
  return call_unless(wanted("folder") && S_ISDIR(status.st_mode), EIO, SYS_fsync, fd);
}

int fchown(int fd, uid_t owner, gid_t group) noexcept {
  return call_unless(wanted("chown"), EPERM, SYS_fchown, fd, owner, group);
}

int flock(int fd, int operation) noexcept {
  return call_unless(wanted("lock"), ENOLCK, SYS_flock, fd, operation);
}

int link(const char* from, const char* to) noexcept {
  constexpr int current_folder = -100;  // AT_FDCWD, whose header has a struct named flock
  return call_unless(wanted("link"), EPERM, SYS_linkat, current_folder, from, current_folder, to,
                     0);
}
}
