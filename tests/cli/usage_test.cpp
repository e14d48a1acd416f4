#include <gmock/gmock.h>

#include "cli/program.h"
#include "connote/version.h"

namespace connote {
namespace {

using testing::HasSubstr;

TEST(Usage, PrintsItsVersion) {
  const Outcome outcome = run_connote({"--version"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr(version()));
}

TEST(Usage, AnUnknownCommandIsAWrongCall) {
  const Outcome outcome = run_connote({"analyse\x1b[2J"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("Unknown argument: analyse\\x1b[2J"));
}

}  // namespace
}  // namespace connote
