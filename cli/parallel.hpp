// Judges a large file of JSON Lines on all cores.
#pragma once

#include <cstdint>
#include <functional>

#include "commands.hpp"
#include "input_file.hpp"
#include "report.hpp"

namespace cli {

/// Adds the file's games to the report in order, and returns whether that was all of them. It stops
/// at anything unusual, a fault included. The file is then still unread, and the report passes over
/// the games that it has had.
bool judge_in_parallel(InputFile& file, const JudgeOptions& options, Report& report,
                       const std::function<void(std::uint64_t bytes)>& after_part);

}  // namespace cli
