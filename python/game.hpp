// The class Game. One is only ever touched under the GIL: work without it is done on a copy.
#pragma once

#include "casters.hpp"

namespace python {

/// After Status.
void bind_game(nb::module_& module);

NamedMove named(const Match& game, const inarow::Move& move);
std::optional<NamedMove> named(const Match& game, const std::optional<inarow::Move>& move);

std::uint64_t count_of(Whole number, const std::string& name);
std::size_t size_of(Whole number, const std::string& name);

}  // namespace python
