#include "output.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace cli {

int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return 0;
}

void Output::write(std::string_view text) {
  while (!text.empty()) {
    if (size_ == buffer_.size()) flush();
    const std::size_t count = text.copy(buffer_.data() + size_, buffer_.size() - size_);
    size_ += count;
    text.remove_prefix(count);
  }
}

void Output::flush() {
  const int error = write_all(STDOUT_FILENO, {buffer_.data(), std::exchange(size_, 0)});
  if (error == EPIPE) throw OutputClosed();
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot write the output");
}

}  // namespace cli
