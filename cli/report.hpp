// Judges games as they are read, and writes the result in the chosen form.
#pragma once

#include <array>
#include <inarow/game.hpp>
#include <inarow/read.hpp>
#include <optional>
#include <string>

#include "commands.hpp"
#include "output.hpp"
#include "override_notes.hpp"

namespace cli {

class Report : public inarow::GameSink {
 public:
  Report(const JudgeOptions& options, Output& output);

  [[nodiscard]] bool is_summary() const { return format_ == Format::summary; }

  /// What a summary line starts with.
  [[nodiscard]] const std::string& label() const { return label_; }
  void set_label(std::string label) { label_ = std::move(label); }

  void players(const inarow::PlayerIds& ids) override { ids_ = ids; }
  void begin(const inarow::Rules& rules) override;
  void moves(std::span<const inarow::Move> moves) override;
  void end() override;
  void overridden(std::string_view rule, std::string_view was, std::string_view is) override {
    notes_.add(rule, was, is);
  }

  /// Adds what another report wrote for whole games.
  void append(std::string_view games);
  /// Leaves out this many of the games that come next.
  void pass_over(std::uint64_t games) { to_pass_over_ = games; }

  /// Ends the line of a game whose input broke off. Its list stays open, to pass for no whole one.
  void abandon();

 private:
  [[nodiscard]] bool is_list() const {
    return format_ == Format::python || format_ == Format::json;
  }
  [[nodiscard]] std::string entry(const std::string& text, bool first) const;
  void write_status(const inarow::Move& move, inarow::Status status);
  void write_summary();
  void part_games();

  Format format_;
  bool explain_;
  Output& output_;
  // By whether it is a game's first, and by status.
  std::array<std::array<Output::Snippet, inarow::status_count>, 2> entries_;
  std::string label_;
  OverrideNotes notes_;
  inarow::PlayerIds ids_;
  inarow::Game game_{{}};
  bool first_game_ = true, in_game_ = false;
  std::uint64_t attempts_ = 0, last_accepted_ = 0, to_pass_over_ = 0;
};

}  // namespace cli
