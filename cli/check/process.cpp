#include "process.hpp"

#include <fmt/format.h>
#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <inarow/printable.hpp>
#include <system_error>

#include "interruption.hpp"
#include "process_tree.hpp"

namespace cli {
namespace {

constexpr std::size_t printed_kept = 16 << 10;

// Looks at the processes now and then. Only what it has seen counts, so it errs on their side.
class Watch {
 public:
  static constexpr std::chrono::milliseconds interval{50};

  Watch(pid_t root, const Limits& limits) : root_(root), limits_(limits) {}

  Verdict breach() {
    if (Clock::now() < due_) return Verdict::passed;
    const Usage usage = usage_below(root_);
    due_ = Clock::now() + interval;
    first_seconds_ = std::min(first_seconds_, usage.seconds);
    if (!usage.working && usage.seconds == last_.seconds) waited_ += interval;
    last_ = usage;
    if (usage.memory > limits_.memory) return Verdict::too_much_memory;
    if (usage.seconds - first_seconds_ > limits_.seconds) return Verdict::too_slow;
    return waited_.count() > limits_.waiting ? Verdict::hung : Verdict::passed;
  }

 private:
  using Clock = std::chrono::steady_clock;

  pid_t root_;
  Limits limits_;
  Clock::time_point due_ = Clock::now() + interval;
  double first_seconds_ = HUGE_VAL;  // an adapter has spent some on earlier games
  Usage last_;
  std::chrono::duration<double> waited_{};
};

// Returns how many bytes there were just now.
std::size_t take_from(OwnedDescriptor& reader, std::string& text) {
  std::array<char, std::size_t{1} << 16> buffer;
  const ssize_t count = reader.get() < 0 ? -1 : read(reader.get(), buffer.data(), buffer.size());
  if (count == 0) reader = {};
  if (count <= 0) return 0;
  text.append(buffer.data(), static_cast<std::size_t>(count));
  return static_cast<std::size_t>(count);
}

void give_to(const OwnedDescriptor& writer, std::string_view& text) {
  if (text.empty()) return;
  const ssize_t count = write(writer.get(), text.data(), text.size());
  if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  if (count < 0 && errno == EPIPE) text = {};  // it need not read everything
}

}  // namespace

Process::Process(const Host& host, const std::vector<std::string>& command, Talk talk)
    : host_(host), talk_(talk) {
  for (const OwnedDescriptor* own : {&questions_.writer, &answers_.reader, &prints_.reader})
    require(fcntl(own->get(), F_SETFL, O_NONBLOCK) == 0);
  const OwnedDescriptor nothing(open("/dev/null", O_RDWR));
  const int in = questions_.reader.get(), out = answers_.writer.get();
  const int prints = prints_.writer.get(), none = nothing.get();
  const int error = host.keeper.start(
      command, talk == Talk::once ? Keeper::Streams{in, out, prints, none, none}
                                  : Keeper::Streams{none, prints, prints, in, out});
  if (error != 0) {
    throw CannotRun(fmt::format("cannot start {}: {}", inarow::printable(command[0]),
                                std::generic_category().message(error)));
  }
  for (OwnedDescriptor* theirs : {&questions_.reader, &answers_.writer, &prints_.writer})
    *theirs = {};
}

Process::~Process() {
  try {
    stop();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // The keeper is gone, and its next use throws too.
  }
}

Reply Process::ask(std::string_view question, const Limits& limits) {
  // Room for a long answer to each move, and for some lines of debugging about it.
  const std::size_t most_answered = (std::size_t{1} << 20) + 8 * question.size();
  const std::size_t most_printed = (std::size_t{16} << 20) + 64 * question.size();
  Watch watch(host_.keeper.pid(), limits);
  Reply reply;
  std::size_t printed = 0;
  for (;;) {
    Interruption::throw_if_any();
    host_.on_wait();
    give_to(questions_.writer, question);
    if (question.empty() && talk_ == Talk::once) questions_.writer = {};

    // What was written before the end must still be read.
    const bool complete = exit_ || (talk_ == Talk::lines && reply.answer.ends_with('\n'));
    const std::size_t answer_part = take_from(answers_.reader, reply.answer);
    const std::size_t printed_part = take_from(prints_.reader, reply.printed);
    printed += printed_part;
    reply.printed.erase(0, reply.printed.size() - std::min(reply.printed.size(), printed_kept));
    if (complete && answer_part + printed_part == 0) break;

    const bool floods = reply.answer.size() > most_answered || printed > most_printed;
    reply.breach = floods ? Verdict::too_much_output : watch.breach();
    if (reply.breach != Verdict::passed) {
      stop();
      break;
    }
    if (complete || answer_part > 0) continue;

    std::array<pollfd, 4> events{{{host_.keeper.descriptor(), POLLIN, 0},
                                  {question.empty() ? -1 : questions_.writer.get(), POLLOUT, 0},
                                  {answers_.reader.get(), POLLIN, 0},
                                  {prints_.reader.get(), POLLIN, 0}}};
    poll(events.data(), events.size(), static_cast<int>(Watch::interval.count()));
    if (events[0].revents != 0) exit_ = host_.keeper.wait();
  }
  reply.exit = exit_;
  return reply;
}

const Exit& Process::stop() {
  if (!exit_) {
    host_.keeper.kill();
    exit_ = host_.keeper.wait();
  }
  return *exit_;
}

}  // namespace cli
