// inarow judge: files in, statuses out.
#include <fmt/format.h>

#include <inarow/read.hpp>

#include "commands.hpp"
#include "input_file.hpp"
#include "output.hpp"
#include "parallel.hpp"
#include "progress.hpp"
#include "report.hpp"

namespace cli {
namespace {

void judge_file(InputFile& file, const JudgeOptions& options, Report& report, Output& output,
                Progress& progress) {
  // On a terminal, the progress line makes way for the output.
  const bool output_is_shown = isatty(STDOUT_FILENO) != 0;
  const auto catch_up = [&](std::uint64_t bytes) {
    if (output_is_shown && !output.empty()) progress.erase();
    if (output_is_shown || !file.size()) output.flush();
    if (bytes >= 1'000'000 || file.size()) {
      progress.update([&] {
        const auto size = file.size();
        return fmt::format("{}: {} MB{}", file.name(), bytes / 1'000'000,
                           size ? fmt::format(" of {}", *size / 1'000'000) : "");
      });
    }
  };
  if (!output_is_shown && judge_in_parallel(file, options, report, catch_up)) return;
  std::uint64_t bytes = 0;
  const auto read = [&](std::span<char> buffer) {
    catch_up(bytes);
    const std::size_t count = file.read(buffer);
    bytes += count;
    if (output_is_shown && !report.is_summary()) progress.erase();
    return count;
  };
  try {
    inarow::read_games(read, options.rules, report);
  } catch (const inarow::ReadError& error) {
    throw file.located(error);
  }
}

}  // namespace

int run_judge(const JudgeOptions& options) {
  Output output;
  Report report(options, output);
  Progress progress;
  int status = 0;
  const auto fail = [&](std::string_view message) {
    progress.erase();
    report.abandon();
    output.flush();
    print_error(fmt::format("{}\n", message));
    status = 1;
  };
  for (const std::string& path : options.files) {
    try {
      InputFile file(path);
      if (options.files.size() > 1) report.set_label(file.name() + ": ");
      judge_file(file, options, report, output, progress);
    } catch (const FileError& error) {
      fail(error.what());
    } catch (const std::bad_alloc&) {
      fail(InputFile::name_of(path) + ": out of memory");
    }
  }
  progress.erase();
  output.flush();
  return status;
}

}  // namespace cli
