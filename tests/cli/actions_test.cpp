#include <gmock/gmock.h>

#include "cli/program.h"

namespace connote {
namespace {

using testing::HasSubstr;

constexpr std::string_view kScript = R"(INT. STATION - NIGHT

MARY waits. She follows JOHN.

MARY
Where is the train?

JOHN
It left.

John turns. He pushes Mary. He runs.
)";

TEST(ActionsCommand, CountsWhoDoesWhatToWhomInAScript) {
  const Scratch scratch;
  const std::string study = scratch / "study";
  ASSERT_EQ(run_connote({"analyze", scratch.write("station.fountain", kScript), "-o", study}).status, 0);

  const Outcome conduct = run_connote({"actions", study, "--table", "conduct"});
  EXPECT_THAT(conduct.out, HasSubstr("\nfemale,2,1,3,"));
  EXPECT_THAT(conduct.out, HasSubstr("\nmale,3,1,4,"));
  const Outcome pairs = run_connote({"actions", study, "--role", "pair", "--verb", "follow"});
  EXPECT_THAT(pairs.out, HasSubstr("pair,follow,female to male,the others,1,1,0,1,"));
  EXPECT_THAT(pairs.out, HasSubstr("fewer than 5 works"));
  const Outcome models = run_connote({"actions", study, "--table", "models"});
  EXPECT_EQ(models.status, 2);
  EXPECT_THAT(models.err, HasSubstr("Add --method paper"));
}

}  // namespace
}  // namespace connote
