#include "program.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "adapters.hpp"
#include "verdict.hpp"

namespace cli {

Program program_for_file(const std::string& path) {
  namespace fs = std::filesystem;
  if (access(path.c_str(), R_OK) != 0) throw CannotRun(std::generic_category().message(errno));
  if (!fs::is_regular_file(path)) throw CannotRun("not a regular file");
  const fs::path extension = fs::path(path).extension();
  if (extension == ".py")
    return {Program::Kind::adapter, {"python3", "-B", "-c", python_adapter, path}};
  if (extension == ".js" || extension == ".mjs" || extension == ".cjs") {
    return {Program::Kind::adapter,
            {"node", "--experimental-vm-modules", "--input-type=module", "-e", javascript_adapter,
             "--", path}};
  }
  if (access(path.c_str(), X_OK) == 0) return {Program::Kind::command, {fs::path(".") / path}};
  throw CannotRun(
      "neither .py, .js, .mjs, .cjs nor executable. Compile it if need be, and give the command "
      "that runs it: inarow check -- COMMAND...");
}

}  // namespace cli
