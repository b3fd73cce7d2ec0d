#include "output.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "descriptor.hpp"

namespace cli {

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

void Output::write(std::string_view text) {
  while (!text.empty()) {
    if (size_ == buffer_.size()) flush();
    const std::size_t count = text.copy(buffer_.data() + size_, buffer_.size() - size_);
    size_ += count;
    text.remove_prefix(count);
  }
}

void Output::flush() {
  if (target_ != nullptr) {
    target_->append(buffer_.data(), std::exchange(size_, 0));
    return;
  }
  const int error = write_all(STDOUT_FILENO, {buffer_.data(), std::exchange(size_, 0)});
  if (error == EPIPE) throw OutputClosed();
  if (error != 0)
    throw std::system_error(error, std::generic_category(), "cannot write the output");
}

}  // namespace cli
