// Buffered standard output that reports a failed write.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <exception>
#include <string>
#include <string_view>

namespace cli {

/// Whoever reads the output has gone, which is no fault.
class OutputClosed : public std::exception {};

/// Writes to standard error, whose own failure there is nowhere to report.
void print_error(std::string_view text);

class Output {
 public:
  /// A text short enough to be written by one move of a fixed size.
  struct Snippet {
    explicit Snippet(std::string_view text = "") : size(text.copy(bytes.data(), bytes.size())) {}

    std::array<char, 32> bytes{};
    std::size_t size;
  };

  Output() = default;
  /// Into a string instead.
  explicit Output(std::string& target) : target_(&target) {}

  void write(std::string_view text);

  void write(const Snippet& snippet) {
    if (size_ + snippet.bytes.size() > buffer_.size()) flush();
    const std::size_t size = size_;
    std::memcpy(buffer_.data() + size, snippet.bytes.data(), snippet.bytes.size());
    size_ = size + snippet.size;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }

  /// Throws OutputClosed or std::system_error.
  void flush();

 private:
  std::array<char, std::size_t{1} << 16> buffer_;
  std::size_t size_ = 0;
  std::string* target_ = nullptr;
};

}  // namespace cli
