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

class Report final : public inarow::GameSink {
 public:
  Report(const JudgeOptions& options, Output& output);

  [[nodiscard]] bool is_summary() const { return format_ == Format::summary; }

  /// What a summary line starts with.
  void set_label(std::string label) { label_ = std::move(label); }

  void begin(const inarow::Rules& rules) override;
  void moves(std::span<const inarow::Move> moves) override;
  void end() override;
  void overridden(std::string_view rule, std::int64_t was, std::int64_t is) override {
    notes_.add(rule, was, is);
  }

  /// Ends the line of a game whose input broke off. Its list stays open, to pass for no whole one.
  void abandon();

 private:
  [[nodiscard]] bool is_list() const {
    return format_ == Format::python || format_ == Format::json;
  }
  [[nodiscard]] std::string entry(const std::string& text, bool first) const;
  void write_status(const inarow::Move& move, inarow::Status status);
  void write_summary();

  Format format_;
  bool explain_;
  Output& output_;
  std::array<Output::Snippet, inarow::status_count> later_entries_;  // by status
  std::string label_;
  OverrideNotes notes_;
  inarow::Game game_{{}};
  bool first_game_ = true, in_game_ = false;
  std::uint64_t attempts_ = 0, last_accepted_ = 0;
};

}  // namespace cli
