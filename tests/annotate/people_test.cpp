#include <set>

#include "annotate/annotated.h"

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

TEST(Coreference, GivesPronounsAndSurnamesToTheirPerson) {
  const Annotated text("Lucy Marsh met Owen Pike. He thanked her. Marsh left.");
  EXPECT_THAT(text.events(),
              IsSupersetOf({"thank agent Owen Pike", "thank patient Lucy Marsh", "leave agent Lucy Marsh"}));
  EXPECT_EQ(text.referent("Marsh").female_pronouns, 1);
}

TEST(Coreference, HeedsTheGenderOfFirstNamesInCapitals) {
  EXPECT_THAT(Annotated("OWEN grabs LUCY. She pushes him.").events(),
              IsSupersetOf({"push agent LUCY", "push patient OWEN"}));
}

TEST(Coreference, KeepsAFamilyApart) {
  const Annotated text(
      "Owen Pike and Carla Pike arrived. Mrs. Pike sat. Mr. Pike stood. Owen Pike Jr. slept.");
  EXPECT_THAT(text.events(),
              IsSupersetOf({"sit agent Carla Pike", "stand agent Owen Pike", "sleep agent Owen Pike Jr."}));
}

TEST(Coreference, DoesNotGiveAnOfficeToARelative) {
  EXPECT_EQ(Annotated("Carla Pike met President Pike. President Pike said he agreed.")
                .referent("President Pike")
                .name,
            "President Pike");
}

TEST(Coreference, KnowsInstitutionsAndTheirInitials) {
  const Annotated text("The Harbour Safety Board fined Owen Pike. Later the HSB apologised.");
  EXPECT_EQ(text.referent("HSB").name, "Harbour Safety Board");
  EXPECT_EQ(text.referent("HSB").type, EntityType::organization);
}

TEST(Coreference, KeepsSingularThey) {
  const Annotated text("Robin Quist said they would resign. They packed their bag.");
  EXPECT_GE(text.referent("Robin Quist").neutral_pronouns, 2);
}

TEST(Coreference, NeverJoinsTwoNamesThroughAPronoun) {
  const Annotated text("Owen Pike left early. Later he, Tom Leland, locked the door.");
  EXPECT_NE(text.mention("Owen Pike").entity, text.mention("Tom Leland").entity);
}

TEST(Coreference, HasANarrator) {
  EXPECT_THAT(Annotated("I met Lucy at noon. She hugged me.").events(), Contains("hug patient the narrator"));
}

TEST(Coreference, TheNarratorIsWhomOthersCallAndNobodyWhoIsToldOf) {
  const Annotated story(
      "Mr. Pike came in at noon. I poured the tea.\n\n“You look tired, Lowell,” he said.\n\n"
      "“I am, Mr. Pike,” I said.\n\n“Then rest, Lowell.”\n\n“I will,” I said. Mr. Pike thanked me.");
  EXPECT_THAT(story.events(),
              IsSupersetOf({"pour agent Lowell", "thank patient Lowell", "thank agent Mr. Pike"}));
}

TEST(Coreference, RemembersWhomANounHasMeantAndKeepsAStrangerApart) {
  const Annotated story(
      "Dr. Lowell bandaged the boy. Tom Pike thanked the doctor. A tall stranger opened the door. "
      "The stranger waved.");
  EXPECT_THAT(story.events(), IsSupersetOf({"thank patient Dr. Lowell", "wave agent A tall stranger"}));
}

TEST(Speakers, ComeFromTagsInEveryStyleOfQuotationMark) {
  for (const char* text :
       {"“Prices will rise,” said Lucy Marsh.", "Lucy Marsh told reporters: \"Prices will rise.\"",
        "‘Prices won’t rise,’ Lucy Marsh replied."}) {
    EXPECT_THAT(Annotated(text).speakers(), ElementsAre("Lucy Marsh")) << text;
  }
}

TEST(Speakers, AlternateInDialogueAndResolveIAndYou) {
  const Annotated text(
      "“Where is the key?” asked Lucy.\n\n“In the drawer,” said Owen.\n\n“I trust you.”\n\n“Why?”");
  EXPECT_THAT(text.speakers(), ElementsAre("Lucy", "Owen", "Lucy", "Owen"));
  EXPECT_THAT(text.events(), IsSupersetOf({"trust agent Lucy quoted", "trust patient Owen quoted"}));
}

TEST(Speakers, GoOnAcrossParagraphsInNews) {
  EXPECT_THAT(
      Annotated("“The plan has failed,” Lucy Marsh said. “Costs have doubled.\n\n“We must start again.”")
          .speakers(),
      ElementsAre("Lucy Marsh", "Lucy Marsh", "Lucy Marsh"));
}

TEST(Speakers, AreNotThoseOfWhomTheySpeak) {
  EXPECT_THAT(Annotated("Owen Pike met Tom Leland on Monday.\n\n“Pike has failed,” he said.").speakers(),
              ElementsAre("Tom Leland"));
}

TEST(Speakers, AreNotSoughtForTitles) {
  EXPECT_THAT(Annotated("Lucy Marsh starred in “The Long Winter” last year.").speakers(), testing::IsEmpty());
}

TEST(Screenplays, TakeGenderFromTheNounOfACue) {
  Document script{.text = "Go.\n\nNo.\n\nYes.\n\nWhy?",
                  .kind = DocumentKind::screenplay,
                  .passages = std::vector<Passage>{{{0, 3}, 0}, {{5, 8}, 1}, {{10, 14}, 2}, {{16, 20}, 3}},
                  .cast = {"WAITRESS #2", "TALL MAN", "MAN'S WIFE", "LINDA KING"}};
  const Annotated text(script);
  std::vector<std::pair<int, int>> nouns;
  for (const Quote& quote : text.annotation().quotes)
    nouns.emplace_back(text.entity(*quote.speaker).female_nouns, text.entity(*quote.speaker).male_nouns);
  using testing::Pair;
  EXPECT_THAT(nouns, ElementsAre(Pair(1, 0), Pair(0, 1), Pair(1, 0), Pair(0, 0)));
}

TEST(Screenplays, TakeEventsFromActionAndSpeakersFromCues) {
  Document script{
      .kind = DocumentKind::screenplay, .passages = std::vector<Passage>(), .cast = {"MAYA", "COP #2"}};
  const auto add = [&](const std::string& text, std::optional<std::size_t> speaker = std::nullopt) {
    const auto begin = static_cast<std::uint32_t>(script.text.size());
    script.text += text + "\n\n";
    script.passages->push_back({{begin, static_cast<std::uint32_t>(begin + text.size())}, speaker});
  };
  add("We see a door. MAYA ORTIZ enters. She shoves Cop #2.");
  add("I hate you.", 1);
  add("Maya laughs.");
  const Annotated text(script);
  EXPECT_THAT(text.events(), ElementsAre("enter agent MAYA ORTIZ", "shove agent MAYA ORTIZ",
                                         "shove patient Cop #2", "laugh agent MAYA ORTIZ"));
  EXPECT_THAT(text.speakers(), ElementsAre("Cop #2"));
}

TEST(Annotator, TakesEmptyTextAndSentencesLongerThanAWindow) {
  EXPECT_TRUE(Annotated("").annotation().tokens.empty());
  EXPECT_EQ(Annotated(std::string(100000, 'x')).annotation().tokens.size(), 1);
  std::string text;
  for (int clause = 0; clause < 60; ++clause) text += "Lucy thanked Owen; ";
  const Annotated clauses(text);
  std::set<std::uint32_t> verbs;
  for (const Event& event : clauses.annotation().events) verbs.insert(event.verb.begin);
  EXPECT_EQ(verbs.size(), 60);
}

}  // namespace
}  // namespace connote
