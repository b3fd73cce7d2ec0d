// Another program as a player, over the Gomocup protocol.
#pragma once

#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <inarow/game.hpp>
#include <regex>
#include <stdexcept>
#include <string>
#include <thread>

namespace bench {

class Brain {
 public:
  /// `seconds` is its time for a move. A `nodes` of 0 is no limit.
  Brain(std::string path, double seconds, std::uint64_t nodes)
      : path_(std::move(path)), seconds_(seconds), nodes_(nodes) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail("has no socket");
    socket_ = ends[0];
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, ends[1], STDOUT_FILENO);
    const std::array<char*, 2> arguments{path_.data(), nullptr};
    const int error =
        posix_spawn(&id_, path_.c_str(), &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    close(ends[1]);
    if (error != 0) fail(fmt::format("cannot be run: {}", std::strerror(error)));
  }
  Brain(const Brain&) = delete;
  Brain& operator=(const Brain&) = delete;
  ~Brain() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    close(socket_);
  }

  void start(std::int64_t size) const {
    const std::string answer = ask(fmt::format("START {}\r\n", size));
    if (answer != "OK") fail(fmt::format("answered START with \"{}\"", answer));
  }

  /// A legal move. The whole game is sent each time, since it begins with an opening.
  [[nodiscard]] inarow::Move move(const inarow::Game& game) const {
    std::string question = fmt::format(
        "INFO rule 0\r\nINFO timeout_match 0\r\nINFO timeout_turn {:.0f}\r\n"
        "INFO max_node {}\r\nBOARD\r\n",
        1000 * seconds_, nodes_);
    for (const inarow::Move& move : game.history()) {
      question +=
          fmt::format("{},{},{}\r\n", move.col, move.row, move.player == game.turn() ? 1 : 2);
    }
    const std::string answer = ask(question + "DONE\r\n");
    std::smatch numbers;
    if (!std::regex_match(answer, numbers, std::regex(R"((\d{1,9}), *(\d{1,9}))")))
      fail(fmt::format("answered BOARD with \"{}\"", answer));
    const inarow::Move move{game.turn(), std::stoi(numbers[2]), std::stoi(numbers[1])};
    if (!accepted(game.check(move))) fail(fmt::format("played the illegal move {}", answer));
    return move;
  }

 private:
  using Clock = std::chrono::steady_clock;

  [[noreturn]] void fail(const std::string& what) const {
    throw std::runtime_error(path_ + " " + what);
  }

  /// The next line that is no remark.
  [[nodiscard]] std::string ask(const std::string& question) const {
    // Some programs drop what arrives just after their move, while they still count as thinking.
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    if (send(socket_, question.data(), question.size(), MSG_NOSIGNAL) < 0) fail("ended early");
    const double patience = 2 * seconds_ + 2;
    const auto deadline = Clock::now() + std::chrono::duration<double>(patience);
    for (std::string line;;) {
      const std::chrono::duration<double, std::milli> left = deadline - Clock::now();
      pollfd ready{socket_, POLLIN, 0};
      if (left.count() < 0 || poll(&ready, 1, static_cast<int>(left.count())) <= 0)
        fail(fmt::format("gave no answer in {} s", patience));
      char next = 0;
      if (read(socket_, &next, 1) != 1) fail("ended early");
      if (next != '\n' && next != '\r')
        line += next;
      else if (line.empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG"))
        line.clear();
      else
        return line;
    }
  }

  std::string path_;
  double seconds_;
  std::uint64_t nodes_;
  pid_t id_ = 0;
  int socket_ = -1;
};

}  // namespace bench
