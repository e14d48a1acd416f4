#include "annotate/annotated.h"

namespace connote {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;

std::vector<std::string> events(const char* text) { return Annotated(text).events(); }

TEST(Events, FollowPassivesToTheLogicalSubject) {
  EXPECT_THAT(events("Lucy Marsh was hired by Owen Pike in May."),
              UnorderedElementsAre("hire patient Lucy Marsh passive", "hire agent Owen Pike passive"));
  EXPECT_THAT(events("Owen Pike has resigned."), UnorderedElementsAre("resign agent Owen Pike"));
}

TEST(Events, ShareParticipantsThroughCoordination) {
  EXPECT_THAT(events("Lucy and Owen thanked Carla and left."),
              UnorderedElementsAre("thank agent Lucy", "thank agent Owen", "thank patient Carla",
                                   "leave agent Lucy", "leave agent Owen"));
}

TEST(Events, TellSubjectControlFromObjectControl) {
  EXPECT_THAT(events("Lucy decided to call Owen."), IsSupersetOf({"call agent Lucy", "call patient Owen"}));
  EXPECT_THAT(events("Lucy asked Owen to wait."),
              UnorderedElementsAre("ask agent Lucy", "ask patient Owen", "wait agent Owen"));
}

TEST(Events, GiveAPromiseAndAnOpeningClauseTheMainSubject) {
  EXPECT_THAT(events("Lucy promised Owen to resign."),
              UnorderedElementsAre("promise agent Lucy", "promise patient Owen", "resign agent Lucy"));
  EXPECT_THAT(events("Having thanked Owen, Lucy left."), Contains("thank agent Lucy"));
}

TEST(Events, ReachThroughRelativeClausesParticiplesAndGerunds) {
  EXPECT_THAT(events("Owen Pike, whom Lucy Marsh sued, fled."),
              IsSupersetOf({"sue agent Lucy Marsh", "sue patient Owen Pike"}));
  EXPECT_THAT(events("After meeting Owen, Lucy went home."), Contains("meet agent Lucy"));
  EXPECT_THAT(events("Lucy accused Owen of harassing Carla."),
              IsSupersetOf({"harass agent Owen", "harass patient Carla"}));
}

TEST(Events, TakeAnIndirectObjectForAPatient) {
  EXPECT_THAT(events("Lucy gave Owen a book."), Contains("give patient Owen"));
}

TEST(Events, HaveTheRightLemmaForRareAndIrregularForms) {
  std::vector<std::string> lemmas;
  const Annotated text(
      "Lucy sued, stared, kissed Owen, chose a dress, stole it, starred in a film, cried and found a cat.");
  for (const Token& token : text.annotation().tokens) {
    if (token.word_class == WordClass::verb) lemmas.push_back(token.lemma);
  }
  EXPECT_THAT(lemmas, testing::ElementsAre("sue", "stare", "kiss", "choose", "steal", "star", "cry", "find"));
}

TEST(Events, HaveNoThingsOrDatesForParticipants) {
  EXPECT_THAT(events("Lucy Marsh rejected the plan on Tuesday."),
              UnorderedElementsAre("reject agent Lucy Marsh"));
}

TEST(Events, KeepAPhrasalVerbsParticle) {
  EXPECT_THAT(events("Lucy picked Owen up."), Contains("pick up patient Owen"));
}

TEST(Events, MarkNegationAndModality) {
  EXPECT_THAT(events("Lucy did not call or visit Owen."),
              IsSupersetOf({"call agent Lucy negated", "visit agent Lucy negated"}));
  EXPECT_THAT(events("Lucy did not call but wrote."), Contains("write agent Lucy"));
  EXPECT_THAT(events("Lucy not only won but also smiled."), Contains("win agent Lucy"));
  EXPECT_THAT(events("Lucy couldn’t help Owen."), Contains("help patient Owen negated modal"));
}

TEST(Events, DoNotCreditAnOwnerWithWhatTheOwnedDoes) {
  EXPECT_THAT(events("Lucy Marsh's brother laughed."), Not(Contains("laugh agent Lucy Marsh")));
}

TEST(Events, HaveFramesThatScoreAgentAndPatientInReverse) {
  const Annotated text("Lucy defeated Owen. Owen waved at Carla.");
  ASSERT_THAT(text.events(), testing::ElementsAre("defeat agent Lucy", "defeat patient Owen",
                                                  "wave agent Owen", "wave patient Carla at"));
  const std::vector<Event>& found = text.annotation().events;
  EXPECT_GT(found[0].frame_power->expected(), 0);
  EXPECT_FLOAT_EQ(found[1].frame_power->expected(), -found[0].frame_power->expected());
  EXPECT_TRUE(found[0].frame_agency && found[1].direct);
  EXPECT_FALSE(found[1].frame_agency || found[3].frame_power || found[3].direct);
}

TEST(Events, ComeFromTheTaggerToo) {
  EXPECT_THAT(Annotated("Dr. Lucy Marsh and Owen Pike questioned Carla.", RoleSource::tagger).events(),
              UnorderedElementsAre("question agent Dr. Lucy Marsh", "question agent Owen Pike",
                                   "question patient Carla"));
}

TEST(Descriptors, CoverModifiersAppositionsPredicatesAndPossessions) {
  const Annotated text("Lucy Marsh, a lawyer, is brave. Her car broke down. Poor Lucy was not happy.");
  std::vector<std::pair<std::string, DescriptorRelation>> found;
  for (const Descriptor& descriptor : text.annotation().descriptors) {
    if (text.entity(descriptor.entity).name == "Lucy Marsh")
      found.emplace_back(descriptor.lemma, descriptor.relation);
  }
  using enum DescriptorRelation;
  using testing::Pair;
  EXPECT_THAT(found, testing::ElementsAre(Pair("lawyer", apposition), Pair("brave", predicate),
                                          Pair("car", possession), Pair("poor", modifier),
                                          Pair("not happy", predicate)));
}

TEST(Descriptors, CoverStatesAndNounsOnlyWhereTheyBearOnSomeone) {
  const auto lemmas = [](const char* sentence) {
    const Annotated text(sentence);
    std::vector<std::string> found;
    std::ranges::transform(text.annotation().descriptors, std::back_inserter(found), &Descriptor::lemma);
    return found;
  };
  EXPECT_THAT(lemmas("The capture of Owen Pike ended the war."), Contains("capture"));
  EXPECT_THAT(lemmas("A photograph of Owen Pike hung on the wall."), Not(Contains("photograph")));
  EXPECT_THAT(lemmas("Lucy is in charge of the ward."), Contains("in charge"));
  EXPECT_THAT(lemmas("Lucy is in the kitchen."), testing::IsEmpty());
  EXPECT_THAT(lemmas("The illness left Lucy powerless."), Contains("powerless"));
}

}  // namespace
}  // namespace connote
