// inarow check: solutions in, a verdict on each out.
#include "check.hpp"

#include <fmt/format.h>

#include <inarow/printable.hpp>

#include "check/examination.hpp"
#include "check/interruption.hpp"
#include "check/json_report.hpp"
#include "check/text_report.hpp"
#include "commands.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace cli {
namespace {

std::string progress_of(const Finding& finding) {
  if (finding.game_name.empty()) return "Loading";
  return fmt::format("Game {} of {}{}", finding.games_passed + 1, finding.games,
                     finding.failure ? " fails; looking for a shorter one" : "");
}

Finding check(Host& host, const std::string& name, const std::vector<std::string>& command,
              const Examination& terms) {
  Finding finding;
  finding.solution = inarow::printable(name);
  finding.games = terms.cases.size();
  Progress progress;
  host.on_wait = [&] { progress.update([&] { return progress_of(finding); }); };
  try {
    examine(host,
            command.empty() ? program_for_file(name) : Program{Program::Kind::command, command},
            terms, finding);
  } catch (const CannotRun& error) {
    finding.verdict = Verdict::not_run;
    finding.reason = error.what();
    finding.game_name.clear();
  } catch (const Interrupted&) {
    finding.verdict = Verdict::interrupted;
  }
  host.on_wait = [] {};
  return finding;
}

}  // namespace

int run_check(const CheckOptions& options) {
  if (options.files.empty() == options.command.empty())
    throw UsageError("check takes either files, or -- and a command");
  if (options.function && options.files.empty())
    throw UsageError("--function is for files, not for a command");
  const std::vector<std::string> names =
      options.files.empty() ? std::vector{fmt::format("{}", fmt::join(options.command, " "))}
                            : options.files;
  std::size_t name_width = 0;
  for (const std::string& name : names)
    name_width = std::max(name_width, inarow::printable(name).size());
  const bool is_table = names.size() > 1 && !options.json;

  const Interruption interruption;
  Host host;
  const Examination terms{
      .cases = inarow::check::test_set(options.seed),
      .limits = {options.seconds, std::max(options.seconds, 1.0), options.mebibytes << 20},
      .function = options.function,
      .cuts_down = !is_table};
  Output output;
  if (is_table) output.write(table_heading(name_width));
  std::size_t passed = 0;
  for (const std::string& name : names) {
    const Finding finding = check(host, name, options.command, terms);
    if (finding.verdict == Verdict::passed) ++passed;
    try {
      output.write(options.json ? json_report(finding)
                   : is_table   ? table_row(finding, name_width)
                                : full_report(finding));
      output.flush();
    } catch (const OutputClosed&) {
      break;  // quietly, but what was not checked has not passed
    }
    if (finding.verdict == Verdict::interrupted) break;
  }
  return passed == names.size() ? 0 : 1;
}

}  // namespace cli
