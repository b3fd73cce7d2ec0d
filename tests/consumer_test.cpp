// Other projects can use this one, installed or as a subdirectory.
#include <gtest/gtest.h>

#include "support/process.hpp"

namespace {

class Consumer : public ShellTest {
 protected:
  void must_run(const std::string& command) {
    const Outcome outcome = run(command);
    ASSERT_EQ(outcome.status, 0) << command << '\n' << outcome.out << outcome.err;
  }

  void expect_refusal(const std::string& command, std::string_view reason) {
    const Outcome outcome = run(command);
    EXPECT_NE(outcome.status, 0);
    EXPECT_NE(outcome.err.find(reason), std::string::npos) << outcome.err;
  }
};

constexpr std::string_view example_output =
    "Continue\nInvalid move\nContinue\nContinue\nContinue\n1 won\n(0, 0) to (0, 2)\n";
constexpr const char* install = "cmake --install '" COMMAND_FOLDER "' --prefix installed";

std::string configure(const std::string& options) {
  return "cmake -S '" SOURCE_FOLDER
         "/tests/consumer' -B b -DCMAKE_PREFIX_PATH=\"$PWD/installed\" " +
         options;
}

TEST_F(Consumer, ByFindPackage) {
  must_run(install);
  EXPECT_EQ(run("installed/bin/inarow judge", "(3, 2, [[1, 0, 0]])").out, "Continue\n");
  must_run(configure("'-DCOMPONENTS=game;text;formats;search;inarow;readers'"));
  must_run("cmake --build b --target example reader referee && b/referee");
  EXPECT_EQ(run("b/example").out, example_output);
  EXPECT_EQ(run("b/reader").out, "{\"n\": 3, \"k\": 2, \"moves\": [[1, 0, 0]]}\n");
}

TEST_F(Consumer, IsToldWhichComponentIsMissing) {
  must_run(install);
  expect_refusal(configure("'-DCOMPONENTS=game;reader'"), "no component \"reader\"");
  expect_refusal(configure("-DCOMPONENTS=readers -DCMAKE_DISABLE_FIND_PACKAGE_simdjson=ON"),
                 "libsimdjson-dev");
  must_run(configure("'-DCOMPONENTS=game;OPTIONAL_COMPONENTS;readers'"));
}

TEST_F(Consumer, BuildsTheGameAloneWithNoOtherLibrary) {
  must_run(configure("-DBY=add_subdirectory -DCMAKE_DISABLE_FIND_PACKAGE_{simdjson,CLI11,fmt}=ON"));
  must_run("cmake --build b --target referee && b/referee");
  EXPECT_EQ(run("find b -name '*.a' -exec basename {} ';'").out, "libinarow_game.a\n");
}

// One build for all the settings, because it compiles the whole library.
TEST_F(Consumer, ByAddSubdirectoryUnderTheParentsSettings) {
  must_run(
      configure("-DBY=add_subdirectory '-DCMAKE_CXX_FLAGS=-O3 -Wall -Wextra -Werror' "
                "-DBUILD_SHARED_LIBS=ON -DCMAKE_CXX_VISIBILITY_PRESET=hidden"));
  must_run("cmake --build b --target example");
  EXPECT_EQ(run("b/example").out, example_output);
  EXPECT_EQ(run("find b -name '*.a'").out, "");
}

TEST_F(Consumer, IsToldWhichPackageIsMissing) {
  expect_refusal("cmake -S '" SOURCE_FOLDER "' -B b -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON",
                 "libcli11-dev");
}

}  // namespace
