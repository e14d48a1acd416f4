#include "connote/sources.h"

#include "connote/evidence.h"
#include "connote/export.h"
#include "connote/network.h"
#include "corpus/newsroom.h"

namespace connote {
namespace {

using testing::ElementsAre;

// Ann Lee speaks in all twelve articles, a different man in each of the first six, and an aide in the first.
std::vector<Draft> interviews() {
  const std::array men = {"Bo Day", "Al Fox", "Ed Orr", "Hal Roy", "Ian Poe", "Jon Ash"};
  std::vector<Draft> drafts;
  for (std::size_t at = 0; at < 12; ++at) {
    Draft& draft = drafts.emplace_back(
        Draft(std::to_string(at), {{"outlet", at < 6 ? "Post" : "Mail"}, {"date", "2020-01-15"}}));
    draft.titled(at == 0 ? "secretary" : "health secretary", "Ann Lee").quote("Ann Lee", "so it goes");
    draft.entity("Ann Lee").female_pronouns = 3;
    if (at >= men.size()) continue;
    draft.describe("Ann Lee", "wrong").said_by(men[at], QuoteKind::indirect);
    draft.entity(men[at]).male_pronouns = 3;
  }
  drafts[0].quote("an aide", "no");
  return drafts;
}

TEST(Sources, EachPersonCountsOnceHoweverOftenTheyAreQuoted) {
  const WrittenStudy study(interviews());
  const Table table = sources(study.open());
  EXPECT_THAT(cells_of(table, "gender"), ElementsAre("female", "unknown", "male"));
  EXPECT_THAT(cells_of(table, "people"), ElementsAre("1", "1", "6"));
  EXPECT_THAT(cells_of(table, "anonymous"), ElementsAre("0", "1", "0"));
  EXPECT_THAT(cells_of(table, "quoted_share"), ElementsAre("1", "", "0"));
  const Record women = records(table)[0];
  EXPECT_NEAR(number_in(women, "share"), 1.0 / 7, 1e-9);
  EXPECT_GT(number_in(women, "share_low"), 0);
  EXPECT_GT(number_in(women, "share_high"), 0.5);
  EXPECT_NEAR(number_in(records(sources(study.open(), {.group = "naming"})).at(1), "share"), 1.0 / 8, 1e-9);
}

TEST(Sources, AGroupThatIsNeverQuotedHasItsRowAndEachCountItsSentences) {
  const WrittenStudy study(interviews());
  const std::vector<Record> rows = records(sources(study.open(), {.by = "outlet,year"}));
  ASSERT_EQ(rows.size(), 6);
  EXPECT_EQ(rows[2].at("outlet") + rows[2].at("year") + rows[2].at("gender") + rows[2].at("share"),
            "Mail2020male0");
  for (const Record& row : rows) {
    auto options =
        about<EvidenceOptions>({}, {"quotes"}, {"outlet=" + row.at("outlet"), "gender=" + row.at("gender")});
    options.subjects = {.group = "gender", .unnamed = true};
    EXPECT_EQ(std::to_string(row_count(evidence(study.open(), options))), row.at("quotes"));
  }
}

TEST(Sources, TheTopOnesHaveTheirRoles) {
  const Table table = sources(WrittenStudy(interviews()).open(), {.table = SourcesTable::people, .top = 2});
  EXPECT_THAT(cells_of(table, "role"), ElementsAre("health secretary", ""));
  EXPECT_THAT(cells_of(table, "documents"), ElementsAre("12", "1"));
}

// Ann Lee and Cy Park talk of Bo Day in the first scene, and in the second of whom `topic` names.
Draft script(const std::string& id, const std::string& topic, const std::string& second_addressee) {
  Draft draft(id);
  draft.document().kind = DocumentKind::screenplay;
  const auto says = [&](const std::string& speaker, const std::string& addressee, const std::string& about) {
    draft.describe(about, "late").said_by(speaker, QuoteKind::direct, addressee);
  };
  draft.section("INT. HALL");
  says("Ann Lee", "Cy Park", "Bo Day");
  says("Cy Park", "Ann Lee", "Ann Lee");
  draft.section("EXT. YARD");
  says("Ann Lee", "Cy Park", topic);
  says("Cy Park", second_addressee, "Cy Park");
  draft.entity("Ann Lee").female_pronouns = draft.entity("Cy Park").female_pronouns =
      draft.entity("Bo Day").male_pronouns = 3;
  return draft;
}

TEST(Voices, AnEdgeRunsFromSpeakerToAddressee) {
  const WrittenStudy study({script("a", "a bus", "Bo Day")});
  const Network graph = network(study.open(), {.kind = NetworkKind::speech});
  const Record first = records(graph.edges).at(0);
  EXPECT_EQ(first.at("source_name") + " " + first.at("target_name") + " " + first.at("weight"),
            "Ann Lee Cy Park 2");
  EXPECT_EQ(first.at("quoted_words"), "8");
  EXPECT_EQ(row_count(graph.edges), 3);
  EXPECT_EQ(
      row_count(evidence(study.open(), about<EvidenceOptions>({"Ann Lee"}, {"quotes"}, {"addressee=Park"}))),
      2);
  export_table(study.open(), {"quotes"}, [](const Table& quotes) {
    EXPECT_THAT(cells_of(quotes, "section"), ElementsAre("1", "1", "2", "2"));
  });
}

TEST(Voices, AWorkPassesIfTwoNamedWomenExchangeWordsThatMentionNoMan) {
  const WrittenStudy study({script("a", "a bus", "Ann Lee"), script("b", "Bo Day", "Ann Lee"),
                            script("c", "a bus", "Bo Day"), Draft("d")});
  const Table table = bechdel(study.open());
  EXPECT_THAT(cells_of(table, "passes"), ElementsAre("true", "false", "false", "false"));
  EXPECT_THAT(cells_of(table, "talk_sections"), ElementsAre("1, 2", "1, 2", "1", ""));
  EXPECT_THAT(cells_of(table, "passing_sections"), ElementsAre("2", "", "", ""));
  EXPECT_EQ(cells_of(table, "sentence")[0], "a bus is late. Cy Park is late.");
}

}  // namespace
}  // namespace connote
