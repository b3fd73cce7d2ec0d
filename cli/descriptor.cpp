#include "descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace cli {
namespace {

// After a call has failed. Clearing O_NONBLOCK instead would change it for all who share the pipe.
bool wait_to_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd request{descriptor, event, 0};
  return poll(&request, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

ssize_t read_some(int descriptor, std::span<char> buffer) {
  for (;;) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0 || !wait_to_retry(descriptor, POLLIN)) return count;
  }
}

int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count < 0 && !wait_to_retry(descriptor, POLLOUT)) return errno;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return 0;
}

}  // namespace cli
