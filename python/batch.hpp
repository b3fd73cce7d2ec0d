// Many moves at once.
#pragma once

#include "casters.hpp"

namespace python {

nb::typed<nb::list, inarow::Status> play_all(Match& game, Moves moves);

void bind_batches(nb::module_& module);

}  // namespace python
