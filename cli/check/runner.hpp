// Gives games to a solution, and compares its answers with the engine's.
//
// A command starts anew for each game. An adapter stays, and talks in lines of JSON:
//
//   arguments   FILE, and then OWNER NAME SHAPE unless it is only to list the functions.
//               After those, `without-calls` leaves out the calls at the file's top level
//   first line  {"load_error": text, "functions": [...]}, as `Function` below
//   asked       {"n": 3, "k": 2, "moves": [[1, 0, 0]]}
//   answers     {"statuses": [...], "seconds": CPU}, where [text] shows what is no string;
//               or {"returned": text} for what is no list; or {"error": text}
//
// SHAPE is `game` for (n, k, moves). The others are methods of an OWNER made from (n, k): `moves`,
// `move`, or an order such as `120` for (row, col, player).
#pragma once

#include <inarow/record.hpp>
#include <optional>
#include <string>
#include <vector>

#include "process.hpp"
#include "program.hpp"

namespace cli {

/// A status, or whatever a solution gave in its place.
struct Item {
  std::string text;
  bool is_string = true;
};

/// What a solution did with one game. Its texts are not yet safe to print.
struct Trial {
  Verdict verdict = Verdict::passed;
  std::vector<Item> items;
  std::optional<std::string> returned;  // instead of a list
  std::size_t difference = 0;           // of a wrong answer: the first place where it differs
  std::string error, printed;
  double seconds = 0;
};

struct Function {
  std::string owner, name;  // the owner is a class, or empty
  std::vector<std::string> parameters, uses;
  bool takes_one = false, takes_three = false;
  bool owner_takes_nothing = false, owner_takes_rules = false;
  bool exported = false;
};

struct Listing {
  Trial loading;  // may have crashed, and yet left functions
  std::vector<Function> functions;
};

/// Only one may have a process at a time. Everything throws CannotRun and Interrupted.
class Runner {
 public:
  Runner(const Host& host, Program program, Limits limits);

  /// Starts an adapter.
  Listing load();

  /// In the same process as the game before, if that is an adapter's and still there.
  Trial play(const inarow::Record& game) { return play(game, limits_); }
  Trial play(const inarow::Record& game, const Limits& limits);
  /// In a new process.
  Trial play_alone(const inarow::Record& game, const Limits& limits);

  /// Ends the process, if there is one. Returns the peak memory of the latest.
  std::uint64_t stop();

  /// For the same adapter, which leaves out the calls at the top level of its file.
  [[nodiscard]] Runner without_calls() const;

  [[nodiscard]] bool keeps_process() const { return program_.kind == Program::Kind::adapter; }
  [[nodiscard]] const Limits& limits() const { return limits_; }

 private:
  Trial ask_command(const inarow::Record& game, const Limits& limits);
  Trial ask_adapter(const inarow::Record& game, const Limits& limits);

  const Host& host_;
  Program program_;
  Limits limits_;
  std::optional<Process> process_;
  std::uint64_t peak_memory_ = 0;
};

}  // namespace cli
