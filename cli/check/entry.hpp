// Finds the solution among a file's functions.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runner.hpp"

namespace cli {

struct Entry {
  Function function;
  std::string shape;  // see runner.hpp

  /// `name` or `Owner.name`
  [[nodiscard]] std::string name() const;
  /// Makes an adapter call this.
  [[nodiscard]] Program in(Program adapter) const;
};

/// `wanted` is a function's name, a class's, or both. `try_out` plays any short game, and is called
/// only where there is a choice. Throws CannotRun, with the candidates if there are several.
Entry find_entry(const std::vector<Function>& functions, const std::optional<std::string>& wanted,
                 const std::function<Trial(const Entry&)>& try_out);

}  // namespace cli
