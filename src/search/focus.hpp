// Chooses the cells that a search looks at.
#pragma once

#include <cstddef>
#include <vector>

#include "survey.hpp"

namespace inarow::search {

/// Every free cell if there are at most `count`. Otherwise that many: first the cells of the lines
/// nearest to completion, then the neighbourhood of the best one.
std::vector<Cell> focus(const Survey& survey, std::size_t count);

}  // namespace inarow::search
