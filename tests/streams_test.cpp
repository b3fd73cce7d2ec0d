// Every subcommand on standard streams that are non-blocking, limited or broken.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <thread>

#include "support/process.hpp"

namespace {

class Streams : public ShellTest {
 protected:
  // A slow machine can only make a test pass that should fail.
  static void let_the_command_wait() {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  }

  // Only the end that the command inherits is non-blocking.
  static std::array<int, 2> pipe_with_shared_end(std::size_t end) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
    fcntl(ends[end], F_SETFD, 0);
    fcntl(ends[end], F_SETFL, O_NONBLOCK);
    return ends;
  }
};

TEST_F(Streams, ANonBlockingInputIsWaitedFor) {
  for (const auto& [command, input] :
       {std::pair<std::string, std::string>{"inarow judge", "(3, 2, [[1, 0, 0]])"},
        {"inarow solve", "(3, 2, [[1, 0, 0]])"},
        {"inarow play", "0 0\n1 1\n"}}) {
    const auto [from, to] = pipe_with_shared_end(0);
    Conversation program(folder, command + " >out <&" + std::to_string(from),
                         Conversation::On::pipes);
    for (const std::string& part : {input.substr(0, 2), input.substr(2)}) {
      let_the_command_wait();
      EXPECT_EQ(::write(to, part.data(), part.size()), std::ssize(part));
    }
    close(to);
    EXPECT_EQ(program.wait(), 0) << command;
    close(from);
    EXPECT_EQ(read("out"), run(command, input).out);
  }
}

TEST_F(Streams, AFullNonBlockingOutputIsWaitedFor) {
  write("g", "(3, 2, [[1, 0, 0]])");
  for (const std::string command :
       {"inarow judge g", "inarow solve g", "inarow play g </dev/null", "inarow --help"}) {
    const auto [from, to] = pipe_with_shared_end(1);
    std::size_t filling = 0;
    while (::write(to, ".", 1) == 1) ++filling;
    Conversation program(folder, command + " >&" + std::to_string(to), Conversation::On::pipes);
    close(to);
    let_the_command_wait();
    std::string out;
    for (char letter = 0; ::read(from, &letter, 1) == 1;) out += letter;
    close(from);
    EXPECT_EQ(program.wait(), 0) << command;
    EXPECT_EQ(out.substr(filling), run(command).out);
  }
}

TEST_F(Streams, AnUnreadableInputIsNotTheEndOfAGame) {
  const Outcome outcome = run("inarow play <.");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "inarow: cannot read the input: Is a directory\n");
}

TEST_F(Streams, AFileSizeLimitIsReported) {
  for (const std::string command : {"judge", "solve", "play", "--help"}) {
    EXPECT_EQ(
        run("(ulimit -f 0; inarow " + command + " >out; echo $?) 2>&1 | cat", "(3, 2, [[1, 0, 0]])")
            .out,
        "inarow: cannot write the output: File too large\n1\n");
  }
}

}  // namespace
