// The test set's dice, with a `pick` that takes its type from the values.
#pragma once

#include <initializer_list>

#include "../../src/check/dice.hpp"

class Dice : public inarow::check::Dice {
 public:
  using inarow::check::Dice::Dice;

  template <class Value>
  Value pick(std::initializer_list<Value> values) {
    return inarow::check::Dice::pick<Value>(values);
  }
};
