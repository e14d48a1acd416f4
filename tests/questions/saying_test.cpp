#include "connote/actions.h"
#include "connote/evidence.h"
#include "connote/export.h"
#include "connote/network.h"
#include "connote/people.h"
#include "corpus/newsroom.h"

namespace connote {
namespace {

using testing::ElementsAre;

// Bo Day has a power of 0.5 from the writer, 1 from himself, -1 from Ann Lee and -0.5 from someone unknown.
Draft hearing() {
  Draft draft("a");
  draft.add({.agent = "Bo Day", .verb = "hire", .patient = "Ann Lee", .power = .5, .frame_power = -1})
      .add({"Bo Day", "rule", "", 1, 1})
      .said_by("Bo Day", QuoteKind::direct, "Ann Lee")
      .add({"Bo Day", "beg", "Ann Lee", -1, -1})
      .said_by("Ann Lee", QuoteKind::indirect)
      .add(
          {.agent = "Bo Day", .verb = "cheat", .patient = "Ann Lee", .power = -.5, .status = Status::alleged})
      .said_by("");
  draft.entity("Bo Day").male_pronouns = 3;
  draft.entity("Ann Lee").female_pronouns = 3;
  return draft;
}

Table bo(const WrittenStudy& study, const std::string& by = "", std::vector<std::string> where = {},
         std::vector<std::string> dimensions = {}) {
  auto options = about<PeopleOptions>({"Bo Day"}, std::move(dimensions), std::move(where));
  options.by = by;
  options.sort = "";
  return people(study.open(), options);
}

Table exported(const WrittenStudy& study, const ExportOptions& options) {
  Table whole;
  export_table(study.open(), options, [&](const Table& part) { whole = part; });
  return whole;
}

TEST(Voice, ScoresLeaveOutPeoplesOwnWordsAndCountsDoNot) {
  const Table table = bo(WrittenStudy({hearing()}));
  const Record row = records(table).at(0);
  EXPECT_NEAR(number_in(row, "power"), -1.0 / 3, 1e-6);
  EXPECT_NEAR(number_in(row, "sentiment"), -1.0 / 3, 1e-6);
  EXPECT_EQ(row.at("mentions"), "4");
  EXPECT_EQ(row.at("events"), "3");
  EXPECT_THAT(table, has_note("25% is the writer's, 50% is others' and 25% their own"));
}

TEST(Voice, ASplitOrAFilterBringsTheirOwnWordsBack) {
  const WrittenStudy study({hearing()});
  EXPECT_THAT(cells_of(bo(study, "voice"), "voice"), ElementsAre("other", "self", "writer"));
  EXPECT_THAT(cells_of(bo(study, "voice"), "power"), ElementsAre("-0.75", "1", "0.5"));
  EXPECT_THAT(cells_of(bo(study, "speaker"), "speaker"), ElementsAre("Ann Lee", "Bo Day"));
  EXPECT_THAT(cells_of(bo(study, "", {"voice!=other"}), "power"), ElementsAre("0.75"));
  EXPECT_THAT(cells_of(bo(study, "", {"speaker=lee"}), "power"), ElementsAre("-1"));
  EXPECT_THAT(cells_of(bo(study, "", {"speaker!=Lee"}), "power_n"), ElementsAre("3"));
  EXPECT_THAT([&] { bo(study, "", {"speaker=Cy"}); }, refused_with("nobody in the study"));
  EXPECT_THAT([&] { bo(study, "", {"voice=mine"}); }, refused_with("\"self\""));
  EXPECT_THAT([&] { bo(study, "voice", {}, {"first_position"}); }, refused_with("whole documents"));
}

TEST(Voice, FollowsCorrectionsWithNoNewAnalysis) {
  const WrittenStudy study({hearing()});
  study.write("aliases.csv", "alias,entity\nAnn Lee,Bo Day\n");
  EXPECT_THAT(cells_of(exported(study, {"events", {{"status=happened", "kind=indirect"}}}), "voice"),
              ElementsAre("self", "self"));
}

TEST(Voice, AColumnOfTheInputKeepsItsName) {
  Draft speech = hearing();
  speech.document().metadata = {{"speaker", "The chair"}};
  const WrittenStudy study({speech});
  EXPECT_THAT(cells_of(bo(study, "speaker"), "speaker"), ElementsAre("The chair"));
  EXPECT_THAT(cells_of(bo(study, "quote.speaker"), "speaker"), ElementsAre("Ann Lee", "Bo Day"));
}

TEST(Voice, ThePapersMethodTakesTheVerbAloneInEveryVoice) {
  const WrittenStudy study({hearing()});
  auto options = about<PeopleOptions>({"Bo Day"});
  options.scoring.method = Method::paper;
  EXPECT_THAT(cells_of(people(study.open(), options), "power"), ElementsAre("-0.25"));
  EXPECT_EQ(cells_of(exported(study, {"events", {}, Method::paper}), "power").at(0), "-1");
}

TEST(Voice, IsInExportsAndEvidence) {
  const WrittenStudy study({hearing().describe("Ann Lee", "trapped", -1).said_by("Bo Day")});
  const Table mentions = exported(study, {"mentions", {{"gender=male"}}});
  EXPECT_THAT(cells_of(mentions, "voice"), ElementsAre("writer", "self", "other", "other"));
  EXPECT_THAT(cells_of(mentions, "speaker"), ElementsAre("", "Bo Day", "Ann Lee", ""));
  EXPECT_THAT(cells_of(exported(study, {"quotes", {{"kind=direct"}}}), "addressee"),
              ElementsAre("Ann Lee", "", ""));
  const Record descriptor = records(exported(study, {"descriptors"})).at(0);
  EXPECT_EQ(descriptor.at("power"), "-1");
  EXPECT_EQ(descriptor.at("speaker_id"), cells_of(mentions, "entity_id").at(0));
  EXPECT_EQ(number_in(descriptor, "head_start") + 11, number_in(descriptor, "start"));
  const Table sentences = evidence(study.open(), about<EvidenceOptions>({"Bo Day"}, {"power"}));
  EXPECT_THAT(cells_of(sentences, "status"), ElementsAre("happened", "happened", "alleged"));
  EXPECT_THAT(cells_of(sentences, "speaker"), ElementsAre("", "Ann Lee", ""));
}

TEST(Voice, QuotedWordsAreThoseOfDirectSpeech) {
  const WrittenStudy study({hearing()});
  EXPECT_THAT(
      cells_of(people(study.open(), about<PeopleOptions>({"Ann Lee"}, {"quoted_words"})), "quoted_words"),
      ElementsAre("0"));
  EXPECT_THAT(cells_of(bo(study, "addressee", {}, {"quoted_words"}), "quoted_words"), ElementsAre("3"));
}

TEST(Context, PowerIsAMeanOverEventsAndScoredDescriptors) {
  const WrittenStudy study({Draft("a")
                                .add({"Bo Day", "rule", "", .5})
                                .describe("Bo Day", "helpless", -1)
                                .describe("Bo Day", "tall")});
  const Record row = records(bo(study, "", {}, {"power", "frame_power"})).at(0);
  EXPECT_EQ(row.at("power"), "-0.25");
  EXPECT_EQ(row.at("frame_power"), "0.5");
}

TEST(Status, SplitsScoresAndCounts) {
  const Table table = bo(WrittenStudy({hearing()}), "status");
  EXPECT_THAT(cells_of(table, "status"), ElementsAre("alleged", "happened"));
  EXPECT_THAT(cells_of(table, "events"), ElementsAre("1", "3"));
  EXPECT_THAT(cells_of(table, "documents"), ElementsAre("1", "1"));
  EXPECT_THAT(cells_of(table, "power"), ElementsAre("-0.5", "-0.25"));
}

TEST(Status, DeedsAreThoseThatHappenedAndSayWhenTheyRestOnSomeonesWord) {
  const WrittenStudy study({hearing()});
  NetworkOptions graph = {.kind = NetworkKind::actions};
  const Record edge = records(network(study.open(), graph).edges).at(0);
  EXPECT_EQ(edge.at("verbs"), "beg (1), hire (1)");
  EXPECT_EQ(edge.at("reported"), "1");
  graph.filters.where = {"status=alleged"};
  EXPECT_THAT(cells_of(network(study.open(), graph).edges, "verbs"), ElementsAre("cheat (1)"));

  const Table counts = actions(study.open(), {.table = ActionsTable::counts});
  EXPECT_THAT(cells_of(counts, "verb"), ElementsAre("beg", "hire", "rule"));
  EXPECT_THAT(counts, has_note("60% of the events rest on the word"));
  EXPECT_THAT(
      cells_of(actions(study.open(), {.table = ActionsTable::counts, .filters = {{"voice=writer"}}}), "verb"),
      ElementsAre("hire"));
}

}  // namespace
}  // namespace connote
