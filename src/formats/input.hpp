// A window that slides over a source, and knows where in the text it is.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "inarow/printable.hpp"
#include "inarow/read.hpp"

namespace inarow::formats {

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return is_blank(c) || is_line_end(c); }
constexpr char lower_case(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool within_line(char c) { return !is_line_end(c); }
constexpr bool is_letter(char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; }
constexpr bool is_one_of(char c, std::string_view some) {
  bool found = false;
  for (const char other : some) found |= c == other;  // inlined, unlike a search
  return found;
}

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
inline constexpr std::string_view no_break_space = "\xc2\xa0";

/// The most bytes in one number, or in one row of a table.
inline constexpr std::size_t longest_token = std::size_t{1} << 24;

class Input {
 public:
  /// This many readable bytes follow `text()`, and the first is zero.
  static constexpr std::size_t padding = 64;

  /// Passes over a byte order mark.
  explicit Input(Source source);

  /// What has arrived and is not yet skipped.
  [[nodiscard]] std::string_view text() const { return {buffer_.get() + begin_, end_ - begin_}; }
  void skip(std::size_t count) { begin_ += count; }

  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - text().data());
  }

  /// Lengthens `text()`, which may move. Returns false at the end of the source.
  bool read_more();

  void before_reading(std::function<void()> action) { before_reading_ = std::move(action); }

  /// Whether the text reaches this offset, reading as far as that.
  bool has(std::size_t offset) {
    while (offset >= end_ - begin_) {
      if (!read_more()) return false;
    }
    return true;
  }

  /// Zero past the end.
  char peek(std::size_t offset = 0) { return has(offset) ? buffer_[begin_ + offset] : '\0'; }

  /// Whether `prefix` stands at this offset, in any case. Reads no further than the first mismatch.
  bool matches(std::string_view prefix, std::size_t offset = 0);

  /// The first offset from `offset` on whose byte fails `test`, or the end.
  std::size_t span(std::size_t offset, auto test) {
    for (const std::size_t start = offset; has(offset);) {
      const std::string_view arrived = text();
      while (offset < arrived.size() && test(arrived[offset])) ++offset;
      if (offset - start > longest_token)
        fail(start, "expected at most 16 MiB in one row or value");
      if (offset < arrived.size()) break;
    }
    return offset;
  }

  /// The first offset from `offset` on that holds no blank, no-break space or one of `others`.
  std::size_t past_blanks(std::size_t offset, std::string_view others = "");

  /// Skips, in constant memory, the bytes that pass `test`.
  void skip_while(auto test) {
    while (has(0) && test(buffer_[begin_])) ++begin_;
  }

  /// Remembers where `text()` begins, without the cost of finding its position.
  void mark() { mark_ = begin_; }
  [[nodiscard]] Position marked() const;

  [[nodiscard]] Position position(std::size_t offset) const;
  [[noreturn]] void fail(std::size_t offset, const std::string& message) const;

  /// Fails with "expected ..., found" the word at this offset.
  [[noreturn]] void expected(std::string_view what, std::size_t offset = 0);

 private:
  Source source_;
  std::function<void()> before_reading_;
  std::size_t capacity_ = std::size_t{1} << 16;
  std::unique_ptr<char[]> buffer_;
  std::size_t begin_ = 0, end_ = 0;
  bool ended_ = false;
  std::optional<std::size_t> mark_;  // nothing once it has left the buffer
  Position marked_;
  Position start_;             // of the buffer's first byte
  bool after_return_ = false;  // the byte before it was a carriage return
};

}  // namespace inarow::formats
