#include "connote/report.h"

#include <nlohmann/json.hpp>

#include "connote/error.h"
#include "connote/people.h"
#include "corpus/newsroom.h"
#include "stats/draws.h"
#include "text/offsets.h"

namespace connote {
namespace {

using nlohmann::json;
using testing::Contains;

using testing::IsEmpty;
using testing::Not;

// What a report's page is given.
struct ReportData {
  explicit ReportData(const Study& study, const ReportOptions& options = {}, std::size_t part = 0)
      : html(report(study, options)), data(element("data").at(part)), store(element("sentences")) {
    store["numbers"] = json(store["numbers"][part]);
  }

  json element(const std::string& id) const {
    const std::size_t start = html.find('>', html.find("json\" id=\"" + id)) + 1;
    return json::parse(html.substr(start, html.find("</script>", start) - start));
  }

  // Each row as an object.
  std::vector<json> rows(const std::string& name) const {
    const json& table = data["tables"].at(name);
    std::vector<json> rows;
    for (const json& cells : table["rows"]) {
      json& row = rows.emplace_back();
      for (std::size_t at = 0; at < cells.size(); ++at)
        row[table["columns"][at].get<std::string>()] = cells[at];
    }
    return rows;
  }

  std::vector<std::string> headlines(bool differences) const {
    std::vector<std::string> found;
    for (const json& finding : data["findings"]) {
      if (finding["isDifference"] == differences) found.push_back(finding["headline"]);
    }
    return found;
  }

  std::vector<json> highlights(const std::string& key) const {
    const json& number = store["numbers"].at(key);
    std::vector<json> found;
    for (std::size_t at = 1; at < number.size(); ++at)
      found.push_back(store["highlights"][number[at].get<int>()]);
    EXPECT_EQ(number[0], found.size()) << key;
    return found;
  }

  // The words of a highlight's sentence between the offset at `first` and the next one.
  std::string marked(const json& highlight, int first) const {
    const std::string sentence = store["sentences"][highlight[0].get<int>()][2];
    return std::string(OffsetIndex(sentence).bytes({highlight[first], highlight[first + 1]}).in(sentence));
  }

  std::string html;
  json data;
  json store;
};

std::string text_of(const json& cell) { return cell.is_string() ? cell.get<std::string>() : cell.dump(); }

// The newsroom, with a negated event, an indirect one, and an article that both outlets print.
std::vector<Draft> tangled_newsroom() {
  std::vector<Draft> drafts = newsroom();
  drafts[0].add({.agent = "Bo Day", .verb = "beat", .patient = "Ann Lee", .power = 1, .negated = true});
  drafts[1].add({.agent = "Bo Day", .verb = "thank", .patient = "Ann Lee", .power = -1, .direct = false});
  drafts[2].describe("Ann Lee", "brave").copy_of("the same words in both of the two outlets");
  drafts[3].copy_of("the same words in both of the two outlets");
  return drafts;
}

void expect_sentences_to_give_scores(const ReportData& report, const std::string& table,
                                     const std::string& facet, const std::string& column) {
  ASSERT_THAT(report.rows(table), Not(IsEmpty())) << table;
  for (const json& row : report.rows(table)) {
    for (const std::string dimension : {"sentiment", "power", "agency"}) {
      if (row[dimension].is_null()) continue;
      const std::string key = fmt::format("{}|{}|{}|{}", row["entity_id"].dump(), dimension, facet,
                                          column.empty() ? "" : text_of(row[column]));
      double sum = 0;
      for (const json& highlight : report.highlights(key)) sum += highlight[3].get<double>();
      EXPECT_EQ(report.highlights(key).size(), row[dimension + "_n"]) << key;
      EXPECT_NEAR(sum / row[dimension + "_n"].get<double>(), row[dimension], 1e-3) << key;
    }
  }
}

TEST(Report, HasTheNumbersOfTheCommands) {
  const WrittenStudy written(tangled_newsroom());
  const Filters filters = {.where = {"date>=2020-02"}};
  const std::vector<Record> expected = records(people(written.open(), {{filters}}));
  const std::vector<json> rows = ReportData(written.open(), {filters}).rows("people");
  ASSERT_EQ(rows.size(), expected.size());
  for (std::size_t at = 0; at < 2; ++at) {
    EXPECT_EQ(rows[at]["entity"], expected[at].at("entity"));
    for (const char* column : {"mentions", "power", "power_low", "sentiment_high"})
      EXPECT_EQ(rows[at][column], number_in(expected[at], column));
  }
}

TEST(Report, GivesEachScoreTheSentencesThatAddUpToIt) {
  const WrittenStudy written(tangled_newsroom());
  for (const Method method : {Method::standard, Method::paper}) {
    const ReportData report(written.open(), {.method = method});
    expect_sentences_to_give_scores(report, "people", "all", "");
    expect_sentences_to_give_scores(report, "levels", "level", "outlet");
    expect_sentences_to_give_scores(report, "periods", "period", "month");
    for (const json& row : report.rows("genders"))
      EXPECT_EQ(report.highlights("female|" + text_of(row["dimension"]) + "|all|").size(),
                row["first_score_n"]);
    for (const json& row : report.rows("verbs")) {
      if (row["versus_count"] == 0) continue;
      const std::string key = fmt::format("male|events|{}|{}", text_of(row["role"]), text_of(row["verb"]));
      EXPECT_EQ(report.highlights(key).size(), row["versus_count"]);
    }
    const auto id = [&](const json& node) { return report.rows("powerNodes")[node]["entity_id"].dump(); };
    for (const json& edge : report.rows("actionEdges"))
      EXPECT_EQ(report.highlights(id(edge["source"]) + "|events|toward|" + id(edge["target"])).size(),
                edge["weight"]);
  }
}

TEST(Report, MarksThePersonAndTheVerbInCodePoints) {
  const std::string many(2000, 'x');
  const WrittenStudy written({Draft("a")
                                  .add({"Zoë \U0001F600 Ng", "fire", "Bo Day"})
                                  .add({"Bo Day", "see", many + " y"})
                                  .add({many, "hit", "Bo Day"})});
  const ReportData report(written.open());
  const json bo = report.rows("people")[0];
  ASSERT_EQ(bo["entity"], "Bo Day");
  std::vector<std::string> verbs;
  for (const json& highlight : report.highlights(bo["entity_id"].dump() + "|power|all|")) {
    EXPECT_EQ(report.marked(highlight, 5), "Bo Day");
    verbs.push_back(report.marked(highlight, 7));
  }
  EXPECT_THAT(verbs, testing::UnorderedElementsAre("fire", "see", "hit"));
  for (const json& sentence : report.store["sentences"])
    EXPECT_LT(sentence[2].get<std::string>().size(), 900);
}

TEST(Report, WithNoTextQuotesNothing) {
  Draft script("script", {{"title", "A Secret Title"}});
  script.document().kind = DocumentKind::screenplay;
  for (int scene = 0; scene < 6; ++scene)
    script.section("INT. SECRET ROOM").add({"Ann Lee", "fire", "Bo Day"}).quote("Bo Day", "a secret line");
  const WrittenStudy written({script});
  const std::string whole = report(written.open());
  const ReportData bare(written.open(), {.no_text = true});
  for (const char* words : {"Secret Title", "SECRET ROOM", "secret line", "fire Bo Day"}) {
    EXPECT_NE(whole.find(words), std::string::npos) << words;
    EXPECT_EQ(bare.html.find(words), std::string::npos) << words;
  }
  EXPECT_EQ(bare.rows("sections").size(), 12);
  EXPECT_THROW(report(written.open(), {.by = "Title", .no_text = true}), InputError);
  expect_sentences_to_give_scores(bare, "periods", "period", "part");
}

TEST(Report, StatesAClearDifferenceTheRightWayRound) {
  const WrittenStudy written(newsroom());
  const ReportData report(written.open());
  const std::vector<std::string> found = report.headlines(true);
  EXPECT_THAT(found, Contains("Ann Lee scores highest on power, and Bo Day lowest"));
  EXPECT_THAT(report.data["findings"].dump(),
              testing::ContainsRegex("Lowest: Bo Day, [^)]*95% interval [^)]*n = [0-9]+"));
  EXPECT_THAT(found, testing::Each(testing::Not(testing::HasSubstr("women"))));
}

TEST(Report, WithNoTextGivesNoPhraseAsAName) {
  std::vector<Draft> drafts = newsroom();
  drafts[0].add({"a woman who knew a secret", "blame", "Bo Day"}).said_by("a man with another secret");
  const WrittenStudy written(drafts);
  EXPECT_NE(report(written.open()).find("another secret"), std::string::npos);
  const std::string bare = report(written.open(), {.no_text = true});
  for (const char* phrase : {"knew a secret", "another secret"})
    EXPECT_EQ(bare.find(phrase), std::string::npos);
}

TEST(Report, GivesASentenceItsNeighboursAndOnlyALinkToTheWeb) {
  const auto article = [](const std::string& id, const std::string& url) {
    return Draft(id, {{"url", url}})
        .add({"Cy Orr", "come"})
        .add({"Ann Lee", "fire", "Bo Day"})
        .add({"Cy Orr", "go"});
  };
  const WrittenStudy written(
      {article("a", "HTTPS://example.org/a"), article("b", "javascript://example.org/%0Aalert(1)")});
  const ReportData report(written.open());
  const json edge = report.rows("actionEdges").at(0);
  const auto id = [&](const json& node) { return report.rows("actionNodes")[node]["entity_id"].dump(); };
  std::vector<std::string> links;
  for (const json& highlight :
       report.highlights(id(edge["source"]) + "|events|toward|" + id(edge["target"]))) {
    const auto sentence = [&](int at) { return report.store["sentences"][highlight[at].get<int>()]; };
    EXPECT_EQ(report.marked(highlight, 9), "Bo Day");
    EXPECT_EQ(sentence(11)[2], "Cy Orr come.");
    EXPECT_EQ(sentence(12)[2], "Cy Orr go.");
    links.push_back(report.store["documents"][sentence(0)[0].get<int>()][4]);
  }
  EXPECT_THAT(links, testing::UnorderedElementsAre("HTTPS://example.org/a", ""));
}

TEST(Report, GivesEachWorkItsOwnCast) {
  Draft large("large");
  Draft small("small");
  large.document().kind = small.document().kind = DocumentKind::screenplay;
  for (int scene = 0; scene < 6; ++scene) large.add({"Ann Lee", "fire", "Bo Day"});
  small.add({"Cy Orr", "help", "Di Poe"});
  const WrittenStudy written({small, large});
  const ReportData report(written.open(), {.filters = {.where = {"work=small", "work=large"}}, .top = 2}, 2);
  EXPECT_EQ(report.data["work"], "small");
  EXPECT_EQ(report.rows("people").at(1)["entity"], "Di Poe");
  expect_sentences_to_give_scores(report, "people", "all", "");
}

TEST(Report, AGapBetweenGendersNeedsSeveralPeopleOfEach) {
  std::vector<Draft> drafts;
  for (const std::string surname : {"Lee", "Day", "Fox", "Orr", "Roy", "Poe"}) {
    Draft& draft = drafts.emplace_back(surname);
    draft.add({"Ann " + surname, "help", "Bo " + surname + "son", 0, .1F * drafts.size()});
    draft.entity("Ann " + surname).female_pronouns = draft.entity("Bo " + surname + "son").male_pronouns = 3;
  }
  EXPECT_THAT(ReportData(WrittenStudy(drafts).open()).headlines(true),
              Contains("The text speaks more warmly of women than of men"));
}

TEST(Report, StatesNoDifferenceWithoutAnInterval) {
  const WrittenStudy written(newsroom());
  const ReportData report(written.open(), {.filters = {.where = {"date<2020-04"}}});
  EXPECT_THAT(report.headlines(true), IsEmpty());
  EXPECT_THAT(report.headlines(false), Contains("There is too little text to compare people"));
}

// The highest and the lowest of twelve would pass a plain test in most of these studies.
TEST(Report, SeldomFindsAGapBetweenPeopleInNoise) {
  Random random(7);
  int claims = 0;
  for (int round = 0; round < 12; ++round) {
    std::vector<Draft> drafts;
    for (int article = 0; article < 15; ++article) {
      Draft& draft = drafts.emplace_back(std::to_string(article));
      const auto noise = [&] { return static_cast<float>(draw_normal(random) / 5); };
      for (char letter = 'A'; letter < 'M'; ++letter)
        draft.add({fmt::format("Zx{0} Qu{0}son", letter), "act", "", noise(), noise()});
    }
    claims += static_cast<int>(!ReportData(WrittenStudy(drafts, {}, 20).open()).headlines(true).empty());
  }
  EXPECT_LE(claims, 2);
}

TEST(Report, OfAStudyWithoutPeopleHasNoFindings) {
  Draft draft("weather");
  draft.document().text = "It rained.";
  const ReportData report(WrittenStudy({draft}).open());
  EXPECT_THAT(report.rows("people"), IsEmpty());
  EXPECT_THAT(report.data["findings"], IsEmpty());
  EXPECT_EQ(report.data["about"]["documents"], 1);
}

TEST(Report, CountsWhatWasSetAsideAndIsTheSameEachTime) {
  const WrittenStudy written(tangled_newsroom());
  const ReportData first(written.open());
  EXPECT_EQ(first.data["about"]["skipped"], json::parse(R"([["duplicate", 1]])"));
  EXPECT_TRUE(first.html == report(written.open()));
}

TEST(Report, KeepsMarkupAsText) {
  const WrittenStudy written(newsroom());
  written.write("aliases.csv", "alias,entity\nAnn Lee,</script><b><!--\n");
  const ReportData report(written.open(), {.title = "</title><b>"});
  EXPECT_EQ(report.rows("people")[0]["entity"], "</script><b><!--");
  EXPECT_EQ(report.html.find("><b>"), std::string::npos);
}

TEST(Report, LeavesOtherFilesAloneAndNoneAfterAMistake) {
  const WrittenStudy written(newsroom());
  const Study study = written.open();
  EXPECT_THAT([&] { write_report(study, written.folder() / "manifest.json"); }, refused_with(".html"));
  EXPECT_THAT([&] { write_report(study, written.folder() / "a.html", {.by = "colour"}); },
              refused_with("colour"));
  EXPECT_FALSE(exists(written.folder() / "a.html"));
}

}  // namespace
}  // namespace connote
