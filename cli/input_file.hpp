// A named file, or standard input, as a source of games.
#pragma once

#include <cstddef>
#include <cstdint>
#include <inarow/game.hpp>
#include <inarow/printable.hpp>
#include <inarow/read.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace cli {

/// A fault in one file. The message begins with the file's name.
class FileError : public std::runtime_error {
  using runtime_error::runtime_error;
};

class InputFile {
 public:
  /// "-" is standard input. Throws FileError.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Returns as soon as anything has arrived. Throws FileError.
  std::size_t read(std::span<char> buffer);

  /// For a file with a size. It counts from where reading began, and uses nothing up.
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> buffer) const;
  void skip_to_end() const;

  /// Whether a read would return at once, after waiting at most this long.
  [[nodiscard]] bool ready_within(int milliseconds) const;

  /// Waits for the next byte, which stays to be read.
  bool at_end();

  /// Safe to print.
  static std::string name_of(const std::string& path) {
    return path == "-" ? "<stdin>" : inarow::printable(path);
  }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Nothing for a pipe or a terminal, which may keep a reader waiting.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }
  [[nodiscard]] FileError located(const inarow::ReadError& error) const {
    return FileError(name_ + ":" + error.what());
  }

  /// The file's only game. Throws FileError.
  inarow::NamedRecord read_one_game(const inarow::PartialRules& rules);

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  int descriptor_;
  std::optional<std::uint64_t> size_;
  std::int64_t start_ = 0;  // standard input may begin in the middle of a file
  std::optional<char> peeked_;
};

inline inarow::NamedRecord empty_record(const inarow::PartialRules& rules) {
  return {{rules.complete(), {}}, rules.ids};
}

/// Plays a file's moves. If any was refused, returns a line that says so.
std::string play_record(inarow::Game& game, const inarow::NamedRecord& record);

}  // namespace cli
