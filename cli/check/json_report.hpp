// Findings for a grader.
#pragma once

#include <string>

#include "finding.hpp"

namespace cli {

/// One line, with its end. A long game goes to a file.
std::string json_report(const Finding& finding);

}  // namespace cli
