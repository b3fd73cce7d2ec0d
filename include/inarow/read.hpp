// Reads games in any format: JSON, the problem's notation or a table. Link inarow::readers.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "inarow/read_error.hpp"
#include "inarow/record.hpp"

namespace inarow {

/// Fills the start of a buffer with the next bytes, and returns how many: 0 only at the end.
using Source = std::function<std::size_t(std::span<char>)>;

/// Receives each game as `begin`, any number of `moves`, and `end`.
class GameSink {
 public:
  virtual ~GameSink() = default;
  virtual void begin(const Rules& rules) = 0;
  virtual void moves(std::span<const Move> moves) = 0;
  virtual void end() = 0;
};

/// Tells the format from the content. A table's moves reach the sink before the source is asked for
/// more, so the source may be live. Throws ReadError.
void read_games(const Source& source, const PartialRules& options, GameSink& sink);

[[nodiscard]] std::vector<Record> read_games(const Source& source,
                                             const PartialRules& options = {});
[[nodiscard]] std::vector<Record> read_games(std::string_view text,
                                             const PartialRules& options = {});

/// Every game in a text in the problem's notation. `options` override the text's rules.
[[nodiscard]] std::vector<Record> read_notation(std::string_view text,
                                                const PartialRules& options = {});

}  // namespace inarow
