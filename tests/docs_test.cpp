// Runs every `console` block of the manual, and compares what it prints.
#include <gtest/gtest.h>

#include <sstream>

#include "support/process.hpp"

namespace {

class Docs : public ShellTest {
 protected:
  int check_page(const std::filesystem::path& page) {
    std::istringstream lines(read_file(page));
    int blocks = 0;
    for (std::string line; std::getline(lines, line);) {
      if (line != "```console") continue;
      std::string script = "exec 2>&1\n";
      std::string expected;
      while (std::getline(lines, line) && line != "```") {
        const bool is_command = line.starts_with("$ ");
        (is_command ? script : expected) += line.substr(is_command ? 2 : 0) + "\n";
      }
      EXPECT_EQ(run(script).out, expected) << page << "\n" << script;
      ++blocks;
    }
    return blocks;
  }
};

TEST_F(Docs, ShowWhatTheCommandPrints) {
  EXPECT_GT(check_page(SOURCE_FOLDER "/README.md"), 0);
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_FOLDER "/docs")) {
    if (entry.path().extension() == ".md") check_page(entry.path());
  }
}

}  // namespace
