#include "process_tree.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "../open_file.hpp"

namespace cli {
namespace {

struct Task {
  pid_t pid = 0, parent = 0;
  char state = 0;
  long ticks = 0, pages = 0;
};

// The processes in /proc, or the threads in a process's folder. Any may end while it is read.
std::vector<Task> tasks_in(const std::filesystem::path& folder) {
  std::vector<Task> tasks;
  std::error_code ignored;
  for (std::filesystem::directory_iterator entry(folder, ignored), end; entry != end;
       entry.increment(ignored)) {
    Task task{.pid = std::atoi(entry->path().filename().c_str())};
    if (task.pid <= 0) continue;
    const OpenFile file(entry->path() / "stat", O_RDONLY);
    std::array<char, 1024> line{};
    if (!file || read(file.descriptor(), line.data(), line.size() - 1) <= 0) continue;
    // See proc_pid_stat(5). The name before the fields may hold anything.
    const char* const fields = std::strrchr(line.data(), ')');
    long user = 0, system = 0, children_user = 0, children_system = 0;
    if (fields == nullptr ||
        std::sscanf(fields,
                    ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld"
                    " %*s %*s %*s %*s %*s %*s %ld",
                    &task.state, &task.parent, &user, &system, &children_user, &children_system,
                    &task.pages) != 7)
      continue;
    task.ticks = user + system + children_user + children_system;
    tasks.push_back(task);
  }
  return tasks;
}

std::vector<Task> processes_below(pid_t root) {
  std::vector<Task> others = tasks_in("/proc"), found;
  const auto adopt_children = [&](pid_t parent) {
    for (Task& task : others) {
      if (task.parent != parent) continue;
      found.push_back(task);
      task.parent = 0;  // so that a number reused during the reading makes no cycle
    }
  };
  adopt_children(root);
  for (std::size_t next = 0; next < found.size();) adopt_children(found[next++].pid);
  return found;
}

}  // namespace

std::vector<pid_t> descendants_of(pid_t root) {
  std::vector<pid_t> pids;
  for (const Task& process : processes_below(root)) pids.push_back(process.pid);
  return pids;
}

Usage usage_below(pid_t root) {
  Usage usage;
  for (const Task& process : processes_below(root)) {
    usage.seconds += static_cast<double>(process.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    usage.memory += static_cast<std::uint64_t>(process.pages) *
                    static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    for (const Task& thread : tasks_in(fmt::format("/proc/{}/task", process.pid)))
      usage.working = usage.working || thread.state == 'R' || thread.state == 'D';
  }
  return usage;
}

}  // namespace cli
