// Long work beside Python's other threads.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <inarow/search.hpp>
#include <thread>

namespace python {

class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;

  ~WithoutGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // An exiting Python ends a daemon thread by unwinding it, which would abort the process here.
      for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

/// Noted on import, since Python code that asked later could give the GIL away, with the same end.
inline unsigned long main_thread = 0;

/// Runs a search without the GIL. On the main thread, which alone gets signals, Ctrl-C ends it.
auto interruptible(inarow::Budget budget, auto search) {
  if (PyThread_get_thread_ident() == main_thread) {
    budget.keep_going = [](std::uint64_t /*nodes*/) {
      const nanobind::gil_scoped_acquire locked;
      if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
      return true;
    };
  }
  const WithoutGil unlocked;
  return search(budget);
}

}  // namespace python
