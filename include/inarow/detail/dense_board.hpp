// The board for small games: a word of bits for every line of every player.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "inarow/rules.hpp"

namespace inarow::detail {

// One allocation holds, in 32-bit words:
//
//   | taken cells, by row | player 1: rows, columns, diagonals, antidiagonals | ... | history |
//
// Neighbours along a line are neighbouring bits of its word, so a run is found by shifting.
class DenseBoard {
 public:
  static constexpr bool fits(const Rules& rules) {
    return rules.rows <= 32 && rules.cols <= 32 && rules.players <= 8;
  }

  explicit DenseBoard(const Rules& rules)
      : words_(static_cast<std::size_t>(history_start(rules) + rules.rows * rules.cols)),
        rows_(static_cast<std::size_t>(rules.rows)),
        cols_(static_cast<std::size_t>(rules.cols)),
        history_(static_cast<std::size_t>(history_start(rules))),
        win_length_(rules.win_length < 33 ? static_cast<int>(rules.win_length) : 33) {
    assert(fits(rules));
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] Cell cell(std::size_t index) const {
    assert(index < size_);
    const Word packed = words_[history_ + index];
    return {packed / 32, packed % 32};
  }

  /// Nothing is worth working out ahead on a board that stays in the cache.
  struct Site {
    Move move;
  };

  static Site locate(const Move& move) { return {move}; }

  [[nodiscard]] bool taken(const Site& site) const {
    const auto row = static_cast<std::size_t>(site.move.row);
    assert(row < rows_ && static_cast<std::size_t>(site.move.col) < cols_);
    return (words_[row] >> site.move.col & 1) != 0;
  }

  [[nodiscard]] std::optional<std::int64_t> owner(Cell cell) const {
    Move move{1, cell.row, cell.col};
    if (!taken(locate(move))) return std::nullopt;
    for (;; ++move.player) {
      const Bit across = bits_of(move)[0];
      if ((words_[across.word] & across.mask) != 0) return move.player;
    }
  }

  [[nodiscard]] bool completes_line(const Site& site) const {
    const auto [across, down, diagonal, antidiagonal] = bits_of(site.move);
    const auto marked = [&](Bit bit) { return words_[bit.word] | bit.mask; };
    // An older run would have ended the game, so any run in these words is this move's.
    std::array runs{marked(across), marked(down), marked(diagonal), marked(antidiagonal)};
    for (int length = 1; length < win_length_; ++length) {
      for (Word& run : runs) run &= run >> 1;
    }
    return (runs[0] | runs[1] | runs[2] | runs[3]) != 0;
  }

  void place(const Site& site) {
    assert(!taken(site));
    toggle(site.move);
    words_[history_ + size_++] = static_cast<Word>(site.move.row * 32 + site.move.col);
  }

  void remove_last(const Site& site) {
    assert(site.move.cell() == cell(size_ - 1));
    toggle(site.move);
    --size_;
  }

  /// The whole board is allocated at once.
  static bool has_room() { return true; }
  static void reserve(std::size_t /*marks*/) {}

 private:
  using Word = std::uint32_t;

  struct Bit {
    std::size_t word;
    Word mask;
  };

  static constexpr std::int64_t history_start(const Rules& rules) {
    return rules.rows + rules.players * 3 * (rules.rows + rules.cols);
  }

  [[nodiscard]] std::array<Bit, 4> bits_of(const Move& move) const {
    const auto row = static_cast<std::size_t>(move.row);
    const auto col = static_cast<std::size_t>(move.col);
    const std::size_t span = rows_ + cols_;
    const std::size_t first = rows_ + static_cast<std::size_t>(move.player - 1) * 3 * span;
    return {{{first + row, Word{1} << col},
             {first + rows_ + col, Word{1} << row},
             {first + span + rows_ - row + col, Word{1} << row},
             {first + 2 * span + row + col, Word{1} << row}}};
  }

  void toggle(const Move& move) {
    const auto bits = bits_of(move);
    words_[static_cast<std::size_t>(move.row)] ^= bits[0].mask;
    for (const Bit bit : bits) words_[bit.word] ^= bit.mask;
  }

  std::vector<Word> words_;  // first, so that an assignment that fails has changed nothing
  std::size_t rows_, cols_, history_, size_ = 0;
  int win_length_;
};

}  // namespace inarow::detail
