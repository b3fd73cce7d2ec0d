#include "keeper.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <stdexcept>

#include "../descriptor.hpp"
#include "process_tree.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every libc declares it

namespace cli {
namespace {

// A request is the size of a command, and then its words, each ended by a zero. The streams travel
// with the size. An empty command asks for a kill.
struct RequestHead {
  RequestHead() {
    message.msg_iov = &part;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = sizeof control;
  }
  RequestHead(const RequestHead&) = delete;
  RequestHead& operator=(const RequestHead&) = delete;

  std::size_t size = 0;
  iovec part{&size, sizeof size};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Keeper::Streams))> control{};
  msghdr message{};
};

void send_bytes(int socket, const void* bytes, std::size_t size) {
  require(write_all(socket, {static_cast<const char*>(bytes), size}) == 0);
}

void receive_bytes(int socket, void* bytes, std::size_t size) {
  for (std::span rest(static_cast<char*>(bytes), size); !rest.empty();) {
    const ssize_t count = read_some(socket, rest);
    if (count <= 0) throw std::runtime_error("the process that runs solutions has been killed");
    rest = rest.subspan(static_cast<std::size_t>(count));
  }
}

int spawn(pid_t& child, std::string& words, const Keeper::Streams& received) {
  std::vector<char*> arguments;
  for (std::size_t at = 0; at < words.size(); at = words.find('\0', at) + 1)
    arguments.push_back(&words[at]);
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  std::vector<OwnedDescriptor> streams;
  for (const int stream : received) {
    const auto number = static_cast<int>(streams.size());
    posix_spawn_file_actions_adddup2(&actions, streams.emplace_back(stream).get(), number);
  }
  // Signals that are ignored or blocked here would stay so.
  sigset_t all{}, none{};
  sigfillset(&all);
  sigemptyset(&none);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
  const int error =
      posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// The child is not reaped, so that no other process can get its number before the kill.
void await_end_or_request(pid_t child, int socket) {
  sigset_t all_but_child{};
  sigfillset(&all_but_child);
  sigdelset(&all_but_child, SIGCHLD);
  for (;;) {
    siginfo_t ended{};
    waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == child) return;
    fd_set sockets{};
    FD_SET(socket, &sockets);
    if (pselect(socket + 1, &sockets, nullptr, nullptr, nullptr, &all_but_child) > 0) return;
  }
}

Exit kill_and_reap(pid_t child) {
#ifdef __APPLE__
  constexpr std::uint64_t memory_unit = 1;
#else
  constexpr std::uint64_t memory_unit = 1024;
#endif
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  Exit exit;
  for (pid_t next = child;; next = -1) {
    int status = 0;
    rusage usage{};
    pid_t ended = wait4(next, &status, next == child ? 0 : WNOHANG, &usage);
    if (ended == 0) {  // some have left the group
      for (const pid_t stray : descendants_of(getpid())) kill(stray, SIGKILL);
      ended = wait4(-1, &status, 0, &usage);
    }
    if (ended < 0) return exit;
    if (ended == child) exit.status = status;
    for (const timeval time : {usage.ru_utime, usage.ru_stime})
      exit.seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    exit.peak_memory =
        std::max(exit.peak_memory, static_cast<std::uint64_t>(usage.ru_maxrss) * memory_unit);
  }
}

void serve(int socket) {
  // Away from the terminal, and deaf to what ends the command, which it must outlive.
  setsid();
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, [](int) {});
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans stay within reach
#endif
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);

  for (;;) {
    RequestHead head;
    // NOLINTNEXTLINE(clang-analyzer-unix.StdCLibraryFunctions): `require` has thrown on -1
    if (recvmsg(socket, &head.message, MSG_WAITALL) <= 0) return;
    if (head.size == 0) continue;
    const cmsghdr* const control = CMSG_FIRSTHDR(&head.message);
    if (control == nullptr) return;
    Keeper::Streams streams{};
    std::memcpy(streams.data(), CMSG_DATA(control), sizeof streams);
    std::string words(head.size, '\0');
    receive_bytes(socket, words.data(), words.size());

    pid_t child = 0;
    const int error = spawn(child, words, streams);
    // If the command has gone, this fails, and the child must still be killed.
    write_all(socket, {reinterpret_cast<const char*>(&error), sizeof error});
    if (error != 0) continue;
    await_end_or_request(child, socket);
    const Exit exit = kill_and_reap(child);
    send_bytes(socket, &exit, sizeof exit);
  }
}

}  // namespace

Keeper::Keeper() {
  std::array<int, 2> ends{};
  require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
  socket_ = OwnedDescriptor(ends[0]);
  const OwnedDescriptor other_end(ends[1]);
  pid_ = fork();
  require(pid_ >= 0);
  if (pid_ != 0) return;
  socket_ = {};
  try {
    serve(other_end.get());
  } catch (const std::exception&) {
    _exit(1);
  }
  _exit(0);
}

Keeper::~Keeper() {
  socket_ = {};
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

int Keeper::start(const std::vector<std::string>& command, const Streams& streams) const {
  std::string words;
  for (const std::string& word : command) words.append(word).push_back('\0');
  RequestHead head;
  head.size = words.size();
  cmsghdr* const control = CMSG_FIRSTHDR(&head.message);
  control->cmsg_level = SOL_SOCKET;
  control->cmsg_type = SCM_RIGHTS;
  control->cmsg_len = CMSG_LEN(sizeof streams);
  std::memcpy(CMSG_DATA(control), streams.data(), sizeof streams);
  require(sendmsg(descriptor(), &head.message, 0) > 0);
  send_bytes(descriptor(), words.data(), words.size());
  int error = 0;
  receive_bytes(descriptor(), &error, sizeof error);
  return error;
}

void Keeper::kill() const {
  const std::size_t empty = 0;
  send_bytes(descriptor(), &empty, sizeof empty);
}

Exit Keeper::wait() const {
  Exit exit;
  receive_bytes(descriptor(), &exit, sizeof exit);
  return exit;
}

}  // namespace cli
