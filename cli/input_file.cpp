#include "input_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <inarow/read.hpp>
#include <inarow/text.hpp>
#include <system_error>

#include "descriptor.hpp"
#include "override_notes.hpp"

namespace cli {

InputFile::InputFile(const std::string& path)
    : name_(name_of(path)),
      descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY)) {
  struct stat status{};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) fail();
  if (S_ISREG(status.st_mode)) {
    start_ = lseek(descriptor_, 0, SEEK_CUR);
    size_ = std::max<std::int64_t>(status.st_size - start_, 0);
  }
  if (isatty(descriptor_) != 0) {
    print_error(
        "Waiting for a game: paste one, or type moves as \"player row col\" (first \"n k\", if no\n"
        "options gave the rules). Ctrl-D ends the input.\n");
  }
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t InputFile::read(std::span<char> buffer) {
  if (peeked_) {
    buffer[0] = *peeked_;
    peeked_.reset();
    return 1;
  }
  const ssize_t count = read_some(descriptor_, buffer);
  if (count < 0) fail();
  return static_cast<std::size_t>(count);
}

std::size_t InputFile::read_at(std::uint64_t offset, std::span<char> buffer) const {
  const ssize_t count =
      pread(descriptor_, buffer.data(), buffer.size(), start_ + static_cast<std::int64_t>(offset));
  if (count < 0) fail();
  return static_cast<std::size_t>(count);
}

void InputFile::skip_to_end() const { lseek(descriptor_, 0, SEEK_END); }

bool InputFile::ready_within(int milliseconds) const {
  pollfd request{descriptor_, POLLIN, 0};
  return poll(&request, 1, milliseconds) != 0;
}

bool InputFile::at_end() {
  char byte = 0;
  if (read({&byte, 1}) == 1) peeked_ = byte;
  return !peeked_;
}

inarow::NamedRecord InputFile::read_one_game(const inarow::PartialRules& rules) try {
  struct Collector : inarow::RecordCollector {
    void overridden(std::string_view rule, std::string_view was, std::string_view is) override {
      notes.add(rule, was, is);
    }
    OverrideNotes notes;
  } collector;
  inarow::read_games([this](std::span<char> buffer) { return read(buffer); }, rules, collector);
  auto& games = collector.records;
  if (games.size() != 1)
    throw FileError(fmt::format("{}: expected one game, found {}", name_, games.size()));
  return std::move(games[0]);
} catch (const inarow::ReadError& error) {
  throw located(error);
}

void InputFile::fail() const {
  throw FileError(name_ + ": " + std::generic_category().message(errno));
}

std::string play_record(inarow::Game& game, const inarow::NamedRecord& record) {
  const auto& moves = record.moves;
  std::string first_refusal;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const inarow::Status status = game.play(moves[i]);
    if (!inarow::accepted(status) && first_refusal.empty()) {
      first_refusal =
          fmt::format("move {}: {}", i + 1,
                      inarow::printable(inarow::explain(game, moves[i], status, record.ids)));
    }
  }
  const std::size_t refused = moves.size() - game.move_count();
  if (refused == 0) return "";
  if (refused == 1) return fmt::format("1 move was refused and left out ({}).\n", first_refusal);
  return fmt::format("{} moves were refused and left out (first, {}).\n", refused, first_refusal);
}

}  // namespace cli
