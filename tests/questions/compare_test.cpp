#include "connote/compare.h"

#include <random>

#include "connote/evidence.h"
#include "connote/network.h"
#include "connote/people.h"
#include "corpus/newsroom.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Compare, PeopleWhoShareDocumentsAreComparedInPairs) {
  const Record row = records(compare(WrittenStudy(newsroom()).open(),
                                     about<CompareOptions>({"Ann Lee", "Bo Day"}, {"power"})))
                         .at(0);
  EXPECT_NEAR(number_in(row, "difference"), 0.75, 1e-6);
  EXPECT_NEAR(number_in(row, "difference_high") - 0.75, 2 * (number_in(row, "first_score_high") - 0.375),
              1e-6);
}

TEST(Compare, GroupsAreComparedWithinEachOutlet) {
  auto options = about<CompareOptions>({"male", "female"}, {"power"});
  options.subjects.group = "gender";
  options.by = "outlet";
  options.scoring.weight = Weight::mentions;
  const Table table = compare(WrittenStudy(newsroom()).open(), options);
  EXPECT_THAT(cells_of(table, "outlet"), ElementsAre("Mail", "Post"));
  EXPECT_NEAR(number_in(records(table)[0], "difference"), -0.4 - (6 * 0.4 + 1) / 7, 1e-6);
}

TEST(Compare, TheDayOfASplitCountsAsAfter) {
  auto options = about<CompareOptions>({"Ann Lee"}, {"power"});
  options.split = "15 June 2020";
  const Record row = records(compare(WrittenStudy(newsroom()).open(), options)).at(0);
  EXPECT_EQ(row.at("first"), "after");
  EXPECT_EQ(row.at("first_score_n"), "7");
  EXPECT_NEAR(number_in(row, "difference"), 0.5 - 0.2, 1e-6);
  EXPECT_LT(number_in(row, "p_value"), 0.01);
}

TEST(Compare, OnePersonsValuesAreEachSetAgainstTheRest) {
  auto options = about<CompareOptions>({"Ann Lee"}, {"power"});
  const WrittenStudy study(newsroom());
  EXPECT_THAT([&] { compare(study.open(), options); }, refused_with("nothing to compare"));
  options.split = "2019-01-01";
  EXPECT_THAT([&] { compare(study.open(), options); }, refused_with("only where period is \"after\""));
  options.split = "";
  options.by = "month";
  const Record january = records(compare(study.open(), options)).at(0);
  EXPECT_NEAR(number_in(january, "difference"), 0.1 - 0.4, 1e-6);
  EXPECT_EQ(january.at("p_value"), "");
}

TEST(Compare, OfManyValuesASmallOneGetsNearlyTheExactTest) {
  std::vector<Draft> drafts;
  for (int at = 0; at < 900; ++at) {
    const int outlet = at / 6;
    drafts.push_back(
        Draft(std::to_string(at), {{"outlet", std::to_string(outlet)}, {"first", outlet == 0 ? "a" : "b"}})
            .add({"Ann Lee", "win", "", std::sin(1.0F * at)}));
  }
  const WrittenStudy study(drafts, {}, 900);
  const auto first_row = [&](const std::string& by) {
    return records(compare(study.open(), {about<Question>({"Ann Lee"}, {"power"}), by})).at(0);
  };
  const Record exact = first_row("first");
  const Record quick = first_row("outlet");
  for (const std::string column : {"second_score", "second_score_n", "difference"})
    EXPECT_NEAR(number_in(quick, column), number_in(exact, column), 1e-9);
  EXPECT_NEAR(number_in(quick, "difference_low"), number_in(exact, "difference_low"), 0.1);
}

std::vector<Draft> random_news() {
  std::mt19937 random(7);
  const std::vector<std::string> names = {"Ann Lee", "Bo Day", "Zoë Ørn"};
  const auto score = [&] { return (random() % 201) / 100.0F - 1; };
  std::vector<Draft> drafts;
  for (int at = 0; at < 40; ++at) {
    Draft& draft =
        drafts.emplace_back(Draft(std::to_string(at), {{"outlet", random() % 2 ? "Post" : "Mail"}}));
    if (random() % 4 == 0) draft.copy_of("the wire story");
    for (auto sentences = random() % 8; sentences > 0; --sentences) {
      draft.add({names[random() % 3], "meet", names[random() % 3], score(), score(), score(),
                 random() % 5 == 0, random() % 3 > 0});
      if (random() % 3 == 0) draft.quote(names[random() % 3], "so it goes");
    }
  }
  return drafts;
}

TEST(Evidence, AddsUpToEveryNumber) {
  const WrittenStudy written(random_news());
  const Study study = written.open();
  for (const Method method : {Method::standard, Method::paper}) {
    for (const std::string dimension : {"sentiment", "power", "agency", "first_position",
                                        "quoted_per_document", "quoted_words", "events"}) {
      auto asked = about<PeopleOptions>({}, {dimension});
      asked.by = "outlet";
      asked.scoring.method = method;
      const std::vector<Record> rows = records(people(study, asked));
      ASSERT_EQ(rows.size(), 6);
      for (const Record& row : rows) {
        auto options =
            about<EvidenceOptions>({row.at("entity")}, {dimension}, {"outlet=" + row.at("outlet")});
        options.scoring.method = method;
        double sum = 0;
        for (const Record& piece : records(evidence(study, options))) {
          sum += number_in(piece, "contribution");
          EXPECT_THAT(piece.at("sentence"), HasSubstr(row.at("entity")));
        }
        EXPECT_NEAR(sum, number_in(row, dimension), 1e-9) << dimension;
      }
    }
  }
}

TEST(Evidence, TheStrongestRowsSayThatTheyAreAPart) {
  auto options = about<EvidenceOptions>({"Bo Day"}, {"power"});
  options.top = 2;
  const Table table = evidence(WrittenStudy(newsroom()).open(), options);
  EXPECT_THAT(cells_of(table, "doc_id"), ElementsAre("a12", "a11"));
  EXPECT_THAT(cells_of(table, "sentence"), testing::Each("Ann Lee fire Bo Day."));
  EXPECT_THAT(table, has_note("do not add up"));
}

TEST(Network, AnEdgeIsTheMeanDifferenceInSharedDocumentsAndANodeTheirSum) {
  const Network graph = network(WrittenStudy(newsroom()).open());
  EXPECT_THAT(cells_of(graph.edges, "source_name"), ElementsAre("Ann Lee", "Cy Park", "Cy Park"));
  EXPECT_THAT(cells_of(graph.edges, "weight_n"), ElementsAre("12", "2", "2"));
  EXPECT_NEAR(number_in(records(graph.edges)[1], "weight"), 0.875, 1e-6);
  EXPECT_NEAR(number_in(records(graph.nodes)[0], "score"), 0.75 - 0.875, 1e-6);
}

TEST(Network, ANodeWithOneEdgeHasThatEdgesInterval) {
  const Network graph =
      network(WrittenStudy(newsroom()).open(), about<NetworkOptions>({"Ann Lee", "Bo Day"}));
  EXPECT_NEAR(number_in(records(graph.nodes)[0], "score_low"),
              number_in(records(graph.edges)[0], "weight_low"), 1e-9);
}

TEST(Network, AnEdgeBetweenGroupsAllowsForTheirPeople) {
  const NetworkOptions options = [] {
    auto groups = about<NetworkOptions>({});
    groups.subjects.group = "gender";
    return groups;
  }();
  // Two women and one man, however many articles they share.
  EXPECT_THAT(cells_of(network(WrittenStudy(newsroom()).open(), options).edges, "weight_low"),
              ElementsAre(""));

  const std::vector<std::string> surnames = {"Lee", "Day", "Park", "Cole", "Ross", "Bell"};
  std::vector<Draft> drafts;
  for (std::size_t at = 0; at < 40; ++at) {
    const std::string woman = fmt::format("Ann {}son", surnames[at % 6]);
    const std::string man = fmt::format("Bo {}man", surnames[at % 5]);
    Draft& draft = drafts.emplace_back(Draft(std::to_string(at), {}));
    draft.add({woman, "win", "", 0.2F * static_cast<float>(at % 6) - 0.1F});
    draft.add({man, "win", "", std::sin(static_cast<float>(at)) / 2});
    draft.entity(woman).female_pronouns = 3;
    draft.entity(man).male_pronouns = 3;
  }
  const WrittenStudy study(drafts);
  auto both = about<CompareOptions>({"female", "male"}, {"power"});
  both.subjects.group = "gender";
  const Record compared = records(compare(study.open(), both)).at(0);
  const Network graph = network(study.open(), options);
  const Record edge = records(graph.edges).at(0);
  EXPECT_EQ(edge.at("weight_n"), "40");
  EXPECT_NEAR(number_in(edge, "weight_low"), number_in(compared, "difference_low"), 1e-9);
  EXPECT_NEAR(number_in(records(graph.nodes).at(std::stoi(edge.at("source"))), "score_low"),
              number_in(edge, "weight_low"), 1e-9);
}

TEST(Network, EachEdgeOfActionsLeadsToItsSentences) {
  const WrittenStudy study(random_news());
  const std::vector<Record> edges = records(network(study.open(), {.kind = NetworkKind::actions}).edges);
  ASSERT_EQ(edges.size(), 9);
  for (const Record& edge : edges) {
    auto options = about<EvidenceOptions>({edge.at("source_name")});
    options.toward = edge.at("target_name");
    const std::string sentence = edge.at("source_name") + " meet " + edge.at("target_name") + ".";
    EXPECT_EQ(cells_of(evidence(study.open(), options), "sentence"),
              std::vector(std::stoi(edge.at("weight")), sentence));
  }
}

TEST(Network, NamesStayTextInGraphml) {
  const WrittenStudy study({Draft("a").add({"Ann <b>&\x1b Lee", "fire", "Bo Day", .5})});
  write_graphml(network(study.open()), study.folder() / "power.graphml");
  const std::string xml = file_content(study.folder() / "power.graphml");
  EXPECT_THAT(xml, HasSubstr("Ann &lt;b&gt;&amp;\\x1b Lee"));
  EXPECT_THAT(xml, HasSubstr("<edge source=\"0\" target=\"1\">"));
  EXPECT_THAT(xml, HasSubstr("attr.name=\"weight\" attr.type=\"double\""));
}

}  // namespace
}  // namespace connote
