#include "input.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace inarow::formats {
namespace {

// Counts in a byte, a fixed stretch at a time, which compilers turn into vector code.
std::uint64_t count_offsets(std::size_t from, std::size_t to, auto test) {
  constexpr std::size_t stretch = 240;
  std::uint64_t total = 0;
  for (; from + stretch <= to; from += stretch) {
    std::uint8_t count = 0;
    for (std::size_t i = 0; i < stretch; ++i)
      count = static_cast<std::uint8_t>(count + (test(from + i) ? 1 : 0));
    total += count;
  }
  for (; from < to; ++from) total += static_cast<std::uint64_t>(test(from));
  return total;
}

// A line ends with a line feed, a carriage return, or the two together.
Position advance(Position position, std::string_view text, bool after_return) {
  if (text.empty()) return position;
  const auto starts_line_end = [](char before, char c) {
    return (c == '\r') | ((c == '\n') & (before != '\r'));
  };
  if (text.find('\n') != std::string_view::npos || text.find('\r') != std::string_view::npos) {
    position.line +=
        static_cast<std::uint64_t>(starts_line_end(after_return ? '\r' : ' ', text[0])) +
        count_offsets(1, text.size(),
                      [&](std::size_t i) { return starts_line_end(text[i - 1], text[i]); });
    position.column = 1;
    text.remove_prefix(static_cast<std::size_t>(
        text.rend() - std::find_if(text.rbegin(), text.rend(), is_line_end)));
  }
  const auto continues_character = [text](std::size_t i) {
    return static_cast<std::int8_t>(text[i]) < -64;
  };
  position.column += text.size() - count_offsets(0, text.size(), continues_character);
  return position;
}

std::unique_ptr<char[]> uninitialised(std::size_t capacity) {
  return std::unique_ptr<char[]>(new char[capacity + Input::padding]);
}

}  // namespace

Input::Input(Source source) : source_(std::move(source)), buffer_(uninitialised(capacity_)) {
  if (matches(byte_order_mark)) {
    skip(byte_order_mark.size());
    start_.column = 0;
  }
}

bool Input::read_more() {
  if (ended_) return false;
  if (before_reading_) before_reading_();
  // Skipped text is dropped only for room, as its lines must be counted first.
  if (begin_ > 0 && end_ > capacity_ / 2) {
    marked_ = marked();
    mark_.reset();
    start_ = advance(start_, {buffer_.get(), begin_}, after_return_);
    after_return_ = buffer_[begin_ - 1] == '\r';
    std::memmove(buffer_.get(), text().data(), text().size());
    end_ -= std::exchange(begin_, 0);
  }
  if (end_ > capacity_ - capacity_ / 4) {
    const std::size_t capacity = 2 * capacity_;
    auto larger = uninitialised(capacity);
    std::memcpy(larger.get(), buffer_.get(), end_);
    buffer_ = std::move(larger);
    capacity_ = capacity;
  }
  const std::size_t count = source_({buffer_.get() + end_, capacity_ - end_});
  end_ += count;
  std::memset(buffer_.get() + end_, 0, padding);
  ended_ = count == 0;
  return !ended_;
}

bool Input::matches(std::string_view prefix, std::size_t offset) {
  return std::all_of(prefix.begin(), prefix.end(),
                     [&](char c) { return lower_case(peek(offset++)) == lower_case(c); });
}

std::size_t Input::past_blanks(std::size_t offset, std::string_view others) {
  for (;; offset += no_break_space.size()) {
    offset = span(offset, [=](char c) { return is_blank(c) || is_one_of(c, others); });
    if (peek(offset) != no_break_space[0] || !matches(no_break_space, offset)) return offset;
  }
}

Position Input::marked() const {
  return mark_ ? advance(start_, {buffer_.get(), *mark_}, after_return_) : marked_;
}

Position Input::position(std::size_t offset) const {
  return advance(start_, {buffer_.get(), std::min(begin_ + offset, end_)}, after_return_);
}

void Input::fail(std::size_t offset, const std::string& message) const {
  throw ReadError(position(offset), message);
}

void Input::expected(std::string_view what, std::size_t offset) {
  std::string found = "the end of the input";
  if (has(offset)) {
    const auto ends_word = [](char c) { return is_space(c) || is_one_of(c, ",()[]{}"); };
    std::size_t length = 1;
    if (!ends_word(peek(offset))) {
      while (length < 40 && has(offset + length) && !ends_word(peek(offset + length))) ++length;
    }
    found = is_line_end(peek(offset)) ? "the end of the line"
                                      : quoted_excerpt(text().substr(offset, length));
  }
  fail(offset, "expected " + std::string(what) + ", found " + found);
}

}  // namespace inarow::formats

inarow::ReadError::ReadError(Position position, const std::string& message)
    : std::runtime_error(std::to_string(position.line) + ":" + std::to_string(position.column) +
                         ": " + message),
      position_(position) {}
