// Runs shell commands, with the built `inarow` on the path, in a fresh folder.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>

std::string read_file(const std::filesystem::path& path);

struct Outcome {
  int status;
  std::string out, err;
};

class ShellTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  Outcome run(const std::string& command, std::string_view input = "");
  void write(const std::string& name, std::string_view text);
  std::string read(const std::string& name);

  std::filesystem::path folder;
};

/// A command that is still running, on pipes or on a pseudo-terminal.
class Conversation {
 public:
  enum class On : std::uint8_t { pipes, terminal };

  Conversation(const std::filesystem::path& folder, const std::string& command, On on);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  void say(std::string_view text) const;
  /// What arrives up to and including `text`. Fails the test if that takes half a minute.
  std::string hear(std::string_view text);
  void signal(int number) const;
  int wait();

 private:
  pid_t child_ = -1;
  int descriptor_ = -1;
  std::string heard_;
};
