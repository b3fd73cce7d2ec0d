// Findings for people.
#pragma once

#include <cstddef>
#include <string>

#include "finding.hpp"

namespace cli {

/// Everything about one solution. A long game goes to a file.
std::string full_report(const Finding& finding);

/// `name_width` is that of the longest solution's name.
std::string table_heading(std::size_t name_width);
std::string table_row(const Finding& finding, std::size_t name_width);

}  // namespace cli
