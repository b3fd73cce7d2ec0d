// Other projects can use this one, installed or as a subdirectory.
#include <gtest/gtest.h>

#include "support/process.hpp"

namespace {

class Consumer : public ShellTest {
 protected:
  void build(const std::string& options) {
    const Outcome outcome = run("cmake -S '" SOURCE_FOLDER "/tests/consumer' -B b " + options +
                                " && cmake --build b -j 2");
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_EQ(run("b/example").out,
              "Continue\nInvalid move\nContinue\nContinue\nContinue\n1 won\n(0, 0) to (0, 2)\n");
  }
};

TEST_F(Consumer, ByFindPackage) {
  ASSERT_EQ(run("cmake --install '" COMMAND_FOLDER "' --prefix installed").status, 0);
  EXPECT_EQ(run("installed/bin/inarow judge", "(3, 2, [[1, 0, 0]])").out, "Continue\n");
  build("-DCMAKE_PREFIX_PATH=$PWD/installed");
  EXPECT_EQ(run("b/reader").out, "{\"n\": 3, \"k\": 2, \"moves\": [[1, 0, 0]]}\n");
}

TEST_F(Consumer, ByAddSubdirectoryWithNoOtherLibrary) {
  build("-DBY=add_subdirectory -DCMAKE_DISABLE_FIND_PACKAGE_{simdjson,CLI11,fmt}=ON");
}

TEST_F(Consumer, IsToldWhichPackageIsMissing) {
  const Outcome outcome =
      run("cmake -S '" SOURCE_FOLDER "' -B b -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON");
  EXPECT_NE(outcome.status, 0);
  EXPECT_NE(outcome.err.find("libcli11-dev"), std::string::npos);
}

}  // namespace
