#include "process.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <sstream>
#include <utility>

namespace {

[[noreturn]] void become_shell(const std::filesystem::path& folder, const std::string& command) {
  const std::string script =
      "PATH='" COMMAND_FOLDER "':$PATH; unset NO_COLOR; export TERM=xterm; " + command;
  if (chdir(folder.c_str()) == 0) execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

int exit_status(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

void ShellTest::SetUp() {
  std::string name = std::filesystem::temp_directory_path() / "inarow-XXXXXX";
  ASSERT_NE(mkdtemp(name.data()), nullptr);
  folder = name;
}

void ShellTest::TearDown() { std::filesystem::remove_all(folder); }

Outcome ShellTest::run(const std::string& command, std::string_view input) {
  write(".in", input);
  const pid_t child = fork();
  if (child == 0) become_shell(folder, "{ " + command + "\n} <.in >.out 2>.err");
  const int status = exit_status(child);
  return {status, read(".out"), read(".err")};
}

void ShellTest::write(const std::string& name, std::string_view text) {
  std::ofstream(folder / name) << text;
}

std::string ShellTest::read(const std::string& name) { return read_file(folder / name); }

Conversation::Conversation(const std::filesystem::path& folder, const std::string& command, On on) {
  if (on == On::terminal) {
    const winsize size{.ws_row = 30, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
    child_ = forkpty(&descriptor_, nullptr, nullptr, &size);
  } else {
    std::array<int, 2> ends{};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    child_ = fork();
    if (child_ == 0) {
      for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(ends[1], stream);
    }
    close(ends[1]);
    descriptor_ = ends[0];
  }
  if (child_ == 0) become_shell(folder, command);
}

Conversation::~Conversation() {
  if (child_ > 0) {
    signal(SIGKILL);
    wait();
  }
  close(descriptor_);
}

void Conversation::say(std::string_view text) const {
  ASSERT_EQ(::write(descriptor_, text.data(), text.size()), std::ssize(text));
}

std::string Conversation::hear(std::string_view text) {
  while (heard_.find(text) == std::string::npos) {
    std::array<char, 4096> buffer{};
    pollfd ready{descriptor_, POLLIN, 0};
    const ssize_t count =
        poll(&ready, 1, 30'000) > 0 ? ::read(descriptor_, buffer.data(), buffer.size()) : 0;
    if (count <= 0) {
      ADD_FAILURE() << "waited for \"" << text << "\" but heard: " << heard_;
      return "";
    }
    heard_.append(buffer.data(), static_cast<std::size_t>(count));
  }
  const std::size_t length = heard_.find(text) + text.size();
  std::string start = heard_.substr(0, length);
  heard_.erase(0, length);
  return start;
}

void Conversation::signal(int number) const { kill(child_, number); }

int Conversation::wait() { return exit_status(std::exchange(child_, -1)); }
