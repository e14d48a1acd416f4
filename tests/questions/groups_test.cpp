#include "connote/actions.h"
#include "connote/compare.h"
#include "connote/describe.h"
#include "connote/evidence.h"
#include "connote/lexicon.h"
#include "connote/people.h"
#include "connote/words.h"
#include "corpus/newsroom.h"

namespace connote {
namespace {

using testing::ElementsAre;

// Six women and six men, in six articles each. The first woman is in thirty more, in which she alone "boasts"
// with a power of 1. Otherwise power is 0.5 in the Post and 0 in the Mail, and women are in the Post twice as
// often.
std::vector<Draft> parliament() {
  const std::array names = {"Ann Lee", "Cy Park", "Di Moss", "Eva Kent", "Fay Cole", "Gil Webb",
                            "Bo Day",  "Al Fox",  "Ed Orr",  "Hal Roy",  "Ian Poe",  "Jon Ash"};
  std::vector<Draft> drafts;
  for (int at = 0; at < 102; ++at) {
    const int person = at < 72 ? at / 6 : 0;
    const bool post = at % 6 < (person < 6 ? 4 : 2);
    Draft& draft = drafts.emplace_back(
        Draft(std::to_string(at), {{"outlet", post ? "Post" : "Mail"}, {"round", at < 72 ? "1" : "2"}}));
    draft.add({names[person], at < 72 ? "speak" : "boast", "", at >= 72 ? 1 : post ? .5F : 0});
    (person < 6 ? draft.entity(names[person]).female_pronouns : draft.entity(names[person]).male_pronouns) =
        3;
  }
  return drafts;
}

template <typename Options>
Options genders(std::vector<std::string> where = {}) {
  auto options = about<Options>({"female", "male"}, {"power"}, std::move(where));
  options.subjects.group = "gender";
  return options;
}

TEST(Groups, EachPersonCountsOnceAndEvidenceAddsUpEitherWay) {
  const WrittenStudy study(parliament());
  for (const auto& [weight, expected] :
       {std::pair(Weight::people, (5 / 3.0 + 32 / 36.0) / 6), {Weight::mentions, 42 / 66.0}}) {
    auto options = genders<PeopleOptions>();
    options.scoring.weight = weight;
    const Record women = records(people(study.open(), options)).at(0);
    EXPECT_NEAR(number_in(women, "power"), expected, 1e-9);
    EXPECT_EQ(women.at("people"), "6");
    EXPECT_NEAR(number_in(women, "largest_share"), 36 / 66.0, 1e-9);
    EXPECT_LE(number_in(women, "power_high"), 1);
    options.subjects.names = {"female"};
    double sum = 0;
    for (const Record& row : records(evidence(study.open(), {options})))
      sum += number_in(row, "contribution");
    EXPECT_NEAR(sum, expected, 1e-9);
  }
}

TEST(Groups, TooFewPeopleGiveNoTest) {
  const Table table = compare(WrittenStudy(newsroom()).open(), genders<CompareOptions>());
  EXPECT_THAT(cells_of(table, "p_value"), ElementsAre(""));
  EXPECT_THAT(cells_of(table, "second_people"), ElementsAre("1"));
  EXPECT_THAT(table, has_note("fewer than 5 people"));
}

TEST(Groups, AControlTakesOutTheGapThatItExplains) {
  const WrittenStudy study(parliament());
  auto options = genders<CompareOptions>({"round=1"});
  EXPECT_NEAR(number_in(records(compare(study.open(), options)).at(0), "difference"), 1 / 6.0, 1e-9);
  options.controls = {"outlet"};
  const Record adjusted = records(compare(study.open(), options)).at(0);
  EXPECT_NEAR(number_in(adjusted, "difference"), 0, 1e-9);
  EXPECT_NEAR(number_in(adjusted, "first_score"), 1 / 3.0, 1e-9);
  options.controls = {"gender"};
  EXPECT_THAT(cells_of(compare(study.open(), options), "difference"), ElementsAre(""));
  options.controls = {"voice"};
  EXPECT_THAT([&] { compare(study.open(), options); }, refused_with("is neither"));
}

TEST(Groups, SeveralColumnsSplitATable) {
  const WrittenStudy study(parliament());
  PeopleOptions options = {about<Question>({"Ann Lee"}), 0, "round, outlet,voice", ""};
  const Table table = people(study.open(), options);
  EXPECT_THAT(cells_of(table, "round"), ElementsAre("1", "1", "2", "2"));
  EXPECT_THAT(cells_of(table, "outlet"), ElementsAre("Mail", "Post", "Mail", "Post"));
  EXPECT_THAT(cells_of(table, "mentions"), ElementsAre("2", "4", "10", "20"));
  EXPECT_EQ(cells_of(compare(study.open(), {options, "round,outlet"}), "first").at(0), "1, Mail");
  LexiconScoreOptions scored = {{.study = study.open()}, {study.folder() / "lexicon.csv"}};
  study.write("lexicon.csv", "word,pride\nboast,1\nspeak,-0.5\n");
  scored.by = "round,outlet";
  EXPECT_THAT(cells_of(score_lexicon(scored), "round+outlet"),
              ElementsAre("1, Mail", "1, Post", "2, Mail", "2, Post"));
}

TEST(Groups, OnePersonsHabitIsNoFindingAboutVerbsOrWords) {
  const WrittenStudy study(parliament());
  const Table verbs =
      actions(study.open(), {.role = ActionRole::agent, .controls = {"none"}, .verbs = {"boast"}});
  EXPECT_THAT(cells_of(verbs, "no_test"), ElementsAre("of fewer than 5 people"));
  const Record conduct = records(actions(study.open(), {.table = ActionsTable::conduct})).at(0);
  EXPECT_EQ(conduct.at("agent_share"), "1");
  const Texts texts = {.study = study.open(), .around = Around::agent_verbs};
  const Record word = records(contrast_words({texts, "gender"})).at(0);
  EXPECT_EQ(word.at("word"), "boast");
  EXPECT_GT(number_in(word, "q_value"), 0.05);
  study.write("lexicon.csv", "word,pride\nboast,1\nspeak,-0.5\n");
  LexiconScoreOptions scored = {texts, {study.folder() / "lexicon.csv"}};
  scored.by = "gender";
  const Record women = records(score_lexicon(scored)).at(0);
  EXPECT_NEAR(number_in(women, "pride"), (5 * -0.5 + 27 / 36.0) / 6, 1e-6);
  EXPECT_EQ(women.at("people"), "6");
}

std::vector<Draft> march() {
  std::vector<Draft> drafts = {Draft("a"), Draft("b")};
  drafts[0]
      .add({"some protesters", "block", "police officers", 1})
      .add({"Harbor Protesters United", "sue", "a woman"});
  drafts[1]
      .add({"young protesters", "flee", "", -1})
      .add({"a protester", "hit", "two women"})
      .add({"Gayle King", "meet", "a king"})
      .add({"Gayle King", "win"});
  drafts[0].entity("Harbor Protesters United").type = EntityType::organization;
  return drafts;
}

TEST(Kinds, TheUnnamedArePooledByTheirNoun) {
  const WrittenStudy study(march());
  const auto mentions_of = [&](const std::string& name) {
    return cells_of(people(study.open(), about<PeopleOptions>({name})), "mentions");
  };
  EXPECT_THAT(mentions_of("Protesters"), ElementsAre("3"));
  EXPECT_THAT(mentions_of("young protesters"), ElementsAre("1"));
  EXPECT_THAT(mentions_of("a woman"), ElementsAre("2"));
  PeopleOptions options = {.top = 1};
  options.subjects.unnamed = true;
  EXPECT_THAT(cells_of(people(study.open(), options), "entity"), ElementsAre("protesters"));
}

TEST(Kinds, ATableDefinesGroupsByWordsAndPatterns) {
  const WrittenStudy study(march());
  study.write("groups.csv", "group,word\ncrowd,protest*|marcher\nstate,police officer\nyouth,young *\n");
  PeopleOptions options;
  options.subjects.group = study.folder() / "groups.csv";
  const Table table = people(study.open(), options);
  EXPECT_THAT(cells_of(table, "group"), ElementsAre("crowd", "state", "youth"));
  EXPECT_THAT(cells_of(table, "mentions"), ElementsAre("2", "1", "1"));
  EXPECT_THAT(table, has_note("nobody is called marcher"));
}

TEST(Names, APartOfANameSaysWhomItChoseAndBeatsARarerNoun) {
  const Table table = people(WrittenStudy(march()).open(), about<PeopleOptions>({"King"}));
  EXPECT_THAT(cells_of(table, "entity"), ElementsAre("Gayle King"));
  EXPECT_THAT(table, has_note("\"King\" is taken to be Gayle King"));
}

TEST(Names, InAWorkTheMuchMentionedNamesakeIsMeantInCommandsAndTables) {
  Draft book("a");
  book.document().kind = DocumentKind::book;
  for (int at = 0; at < 20; ++at) book.add({"George Wickham", "smile"});
  book.add({"Lydia Wickham", "laugh"});
  const WrittenStudy study({book});
  study.write("people.csv", "entity,role\nWickham,rake\n");
  EXPECT_THAT(cells_of(people(study.open(), about<PeopleOptions>({"Wickham"})), "entity"),
              ElementsAre("George Wickham"));
  EXPECT_THAT(cells_of(people(study.open(), about<PeopleOptions>({}, {}, {"role=rake"})), "entity"),
              ElementsAre("George Wickham"));
}

TEST(Names, ASurnameMeansTheOneWhomTheTextCallsByItAlone) {
  std::vector<Draft> drafts = {Draft("a"), Draft("b")};
  drafts[0].add({"Lowell", "win"}).add({"Lowell", "smile"}).entity("Lowell").name = "Hugh Lowell";
  drafts[1].add({"Susan Lowell", "wave"});
  EXPECT_THAT(cells_of(people(WrittenStudy(drafts).open(), about<PeopleOptions>({"Lowell"})), "entity"),
              ElementsAre("Hugh Lowell"));
}

TEST(Names, AFormThatOnlyMentionsUseFindsItsPerson) {
  Draft book("a");
  book.add({"Lizzy", "smile"}).entity("Lizzy").name = "Elizabeth Bennet";
  EXPECT_THAT(cells_of(people(WrittenStudy({book}).open(), about<PeopleOptions>({"lizzy"})), "entity"),
              ElementsAre("Elizabeth Bennet"));
}

TEST(Describe, TakesTheRelationsThatAreAskedFor) {
  const WrittenStudy study({Draft("a").titled("mayor", "Ann Lee").describe("Ann Lee", "brave")});
  EXPECT_THAT(cells_of(describe(study.open(), {.relations = {"predicate"}}), "word"), ElementsAre("brave"));
  EXPECT_THAT([&] { describe(study.open(), {.relations = {"verb"}}); }, refused_with("no relation"));
}

TEST(Filters, NumbersMayGroupTheirThousandsAndOtherCellsAreCounted) {
  std::vector<Draft> drafts;
  for (const std::string shares : {"12,345", "900", "1,200.5", "n/a", "5000", "2,5", "1234,567"})
    drafts.push_back(Draft(shares, {{"shares", shares}}).add({"Ann Lee", "win"}));
  const Table table = people(WrittenStudy(drafts).open(), about<PeopleOptions>({}, {}, {"shares>1,000"}));
  EXPECT_THAT(cells_of(table, "documents"), ElementsAre("3"));
  EXPECT_THAT(table, has_note("3 cells that are no number"));
}

}  // namespace
}  // namespace connote
