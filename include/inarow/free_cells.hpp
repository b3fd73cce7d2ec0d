// A game's free cells as a lazy range, since a board may have 10^18 of them.
#pragma once

#include <cstddef>
#include <optional>

#include "inarow/rules.hpp"

namespace inarow {

class Game;

class FreeCells {
 public:
  class Iterator {
   public:
    using value_type = Cell;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(const Game& game);

    Cell operator*() const;
    Iterator& operator++();
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator& other) const { return cell_ == other.cell_; }

   private:
    const Game* game_ = nullptr;
    std::optional<Cell> cell_;  // nothing at the end
  };

  explicit FreeCells(const Game& game) : game_(&game) {}
  [[nodiscard]] Iterator begin() const { return Iterator(*game_); }
  [[nodiscard]] static Iterator end() { return {}; }

 private:
  const Game* game_;
};

}  // namespace inarow
