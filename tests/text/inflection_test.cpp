#include "text/inflection.h"

#include <gmock/gmock.h>

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

TEST(Inflection, FollowsEnglishSpelling) {
  EXPECT_THAT(inflections("push"), ElementsAre("pushes", "pushed", "pushing"));
  EXPECT_THAT(inflections("hop"), ElementsAre("hops", "hopped", "hopping"));
  EXPECT_THAT(inflections("hope"), ElementsAre("hopes", "hoped", "hoping"));
  EXPECT_THAT(inflections("deny"), ElementsAre("denies", "denied", "denying"));
  EXPECT_THAT(inflections("obey"), ElementsAre("obeys", "obeyed", "obeying"));
  EXPECT_THAT(inflections("agree"), ElementsAre("agrees", "agreed", "agreeing"));
  EXPECT_THAT(inflections("lie to"), ElementsAre("lies to", "lied to", "lying to"));
  EXPECT_THAT(inflections("mimic"), ElementsAre("mimics", "mimicked", "mimicking"));
  EXPECT_THAT(inflections("admit"), Contains("admitted"));
  EXPECT_EQ(third_person("veto"), "vetoes");
  EXPECT_EQ(third_person("woo"), "woos");
}

TEST(Inflection, KnowsIrregularVerbsAndTheirCompounds) {
  EXPECT_THAT(inflections("give up"), ElementsAre("gives up", "gave up", "given up", "giving up"));
  EXPECT_EQ(third_person("have"), "has");
  EXPECT_EQ(past_tense("overcome"), "overcame");
  EXPECT_EQ(past_tense("behave"), "behaved");
}

TEST(Inflection, UndoesTheThirdPerson) {
  for (const char* lemma : {"push", "carry", "tie", "ache", "abuse", "kiss", "focus on", "seize", "buzz",
                            "veto", "woo", "have", "obey", "rinse", "fix", "see"}) {
    EXPECT_EQ(lemma_of_third_person(third_person(lemma)), lemma);
    EXPECT_FALSE(lemma_of_third_person(lemma)) << lemma;
  }
}

TEST(Inflection, LeavesOutFormsThatAreOtherVerbs) {
  EXPECT_THAT(inflections("find"), Not(Contains("found")));
  EXPECT_THAT(inflections("wind"), Not(Contains("wound")));
  EXPECT_THAT(inflections("see"), Not(Contains("seed")));
}

}  // namespace
}  // namespace connote
