// inarow generate: the test set as the data of an ICPC problem package.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <inarow/printable.hpp>

#include "check.hpp"
#include "check/game_text.hpp"
#include "check/interruption.hpp"
#include "descriptor.hpp"
#include "draft.hpp"
#include "input_file.hpp"
#include "output.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;
using inarow::check::Case;
using inarow::check::Role;

// The set is written here, and gets its name only when it is whole.
struct HiddenFolder {
  explicit HiddenFolder(const fs::path& parent) {
    std::string name = parent / ".inarow-unfinished-XXXXXX";
    require(mkdtemp(name.data()) != nullptr);
    path = name;
  }
  HiddenFolder(const HiddenFolder&) = delete;
  HiddenFolder& operator=(const HiddenFolder&) = delete;
  ~HiddenFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path;
};

void write_file(const fs::path& path, std::string_view text) {
  const OpenFile file(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
  require(file && write_all(file.descriptor(), text) == 0 && fsync(file.descriptor()) == 0);
}

void write_set(const std::vector<Case>& cases, const fs::path& data) {
  for (const Case& next : cases) {
    Interruption::throw_if_any();
    const fs::path folder = data / (next.role == Role::sample ? "sample" : "secret");
    fs::create_directories(folder);
    const inarow::Record game = next.game();
    write_file(folder / (next.name + ".in"), program_input(game));
    std::string answer;
    for (const std::string& status : expected_statuses(game)) answer += status + '\n';
    write_file(folder / (next.name + ".ans"), answer);
  }
  for (const fs::path& folder : {data / "sample", data / "secret", data}) sync_folder(folder);
}

}  // namespace

int run_generate(const GenerateOptions& options) {
  const fs::path data = fs::path(options.folder) / "data";
  const std::string name = inarow::printable(data.native());
  const std::vector<Case> cases = inarow::check::test_set(options.seed);
  const Interruption interruption;
  try {
    const fs::file_status status = fs::symlink_status(data);
    if (fs::exists(status) && !(fs::is_directory(status) && fs::is_empty(data)))
      throw FileError(name + ": exists already, and is not overwritten");
    fs::create_directories(options.folder);
    const HiddenFolder hidden(options.folder);
    write_set(cases, hidden.path / "data");
    fs::rename(hidden.path / "data", data);  // which fails if anything has come there meanwhile
  } catch (const std::system_error& error) {
    throw FileError(fmt::format("{}: cannot write: {}", name, error.code().message()));
  } catch (const Interrupted&) {
    return 1;
  }
  Output output;
  output.write(fmt::format(
      "Wrote {} games to {}.\nTo let a plain std::unordered_map pass, delete secret/{}.*\n",
      cases.size(), name, cases.back().name));
  output.flush();
  return 0;
}

}  // namespace cli
