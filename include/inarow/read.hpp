// Reads games in any format: JSON, the problem's notation or a table. All throw ReadError.
#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "inarow/read_error.hpp"
#include "inarow/record.hpp"

namespace inarow {

/// Fills the start of a buffer with the next bytes, and returns how many: 0 only at the end.
using Source = std::function<std::size_t(std::span<char>)>;

/// Refers to the text, which must outlive it.
[[nodiscard]] Source source_of(std::string_view text);

/// Receives each game as `begin`, any number of `moves`, and `end`.
class GameSink {
 public:
  virtual ~GameSink() = default;
  virtual void begin(const Rules& rules) = 0;
  virtual void moves(std::span<const Move> moves) = 0;
  virtual void end() = 0;

  /// The IDs of the game that is about to begin. Its moves name seats.
  virtual void players(const PlayerIds& /*ids*/) {}
  /// The seat for an attempt whose ID is not among them: any below 1.
  virtual std::int64_t stranger(const PlayerId& /*id*/) { return 0; }

  /// An option has replaced a rule of the game that is about to begin.
  virtual void overridden(std::string_view /*rule*/, std::string_view /*was*/,
                          std::string_view /*is*/) {}
  /// The text has a comment, a sentence or a JSON key that is no part of any game.
  virtual void passed_over() {}
};

class RecordCollector : public GameSink {
 public:
  void players(const PlayerIds& ids) override { records.emplace_back().ids = ids; }
  std::int64_t stranger(const PlayerId& id) override {
    records.back().strangers.push_back(id);
    return -std::ssize(records.back().strangers);
  }
  void begin(const Rules& rules) override { records.back().rules = rules; }
  void moves(std::span<const Move> moves) override {
    records.back().moves.insert(records.back().moves.end(), moves.begin(), moves.end());
  }
  void end() override {}

  /// The games by seat alone.
  [[nodiscard]] std::vector<Record> without_ids() && {
    return {std::make_move_iterator(records.begin()), std::make_move_iterator(records.end())};
  }

  std::vector<NamedRecord> records;
};

/// Parses one JSON value. Returns nothing if it is malformed, its text if it is a string, and
/// otherwise any text.
using JsonParser = std::function<std::optional<std::string>(std::string_view)>;

/// Tells the format from the content. A table's moves reach the sink before the source is asked for
/// more, so the source may be live. `options` override the text's rules.
void read_games(const Source& source, const PartialRules& options, GameSink& sink,
                const JsonParser& parse_json);

/// The problem's notation alone. Without a parser, an ID may have no escapes.
void read_notation(const Source& source, const PartialRules& options, GameSink& sink,
                   const JsonParser& parse_json);
[[nodiscard]] std::vector<Record> read_notation(std::string_view text,
                                                const PartialRules& options = {});

// These parse JSON with simdjson, and need the target inarow::readers.

void read_games(const Source& source, const PartialRules& options, GameSink& sink);
[[nodiscard]] std::vector<Record> read_games(const Source& source,
                                             const PartialRules& options = {});
[[nodiscard]] std::vector<Record> read_games(std::string_view text,
                                             const PartialRules& options = {});
[[nodiscard]] std::vector<NamedRecord> read_named_games(std::string_view text,
                                                        const PartialRules& options = {});

}  // namespace inarow
