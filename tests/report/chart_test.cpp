#include "connote/chart.h"

#include <libxml/parser.h>

#include <nlohmann/json.hpp>

#include "connote/actions.h"
#include "connote/compare.h"
#include "connote/describe.h"
#include "connote/evidence.h"
#include "connote/glmm.h"
#include "connote/people.h"
#include "corpus/newsroom.h"
#include "report/drawing.h"
#include "table/builder.h"

namespace connote {
namespace {

using nlohmann::json;
using testing::Contains;
using testing::DoubleEq;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::StartsWith;
using Words = std::vector<std::string>;

// Every piece of text that the chart prints, once it is known to lie within the page.
Words printed(const Chart& chart) {
  const Drawing drawing = draw(chart.spec());
  EXPECT_LT(drawing.width, 900);
  Words texts;
  for (const auto& mark : drawing.marks) {
    const auto* lettering = std::get_if<Lettering>(&mark);
    if (lettering == nullptr) continue;
    EXPECT_TRUE(lettering->x >= 0 && lettering->x < drawing.width) << lettering->text;
    EXPECT_TRUE(lettering->y > 0 && lettering->y < drawing.height) << lettering->text;
    texts.push_back(lettering->text);
  }
  return texts;
}

bool is_xml(const std::string& text) {
  xmlDoc* document = xmlReadMemory(text.data(), static_cast<int>(text.size()), "", nullptr, XML_PARSE_NONET);
  const bool parsed = document != nullptr;
  xmlFreeDoc(document);
  return parsed;
}

class Charts : public testing::Test {
 protected:
  static std::vector<Draft> drafts() {
    std::vector<Draft> drafts = newsroom();
    for (Draft& draft : drafts) draft.describe("Ann Lee", "constructor").add({"Bo Day", "fire", ""});
    return drafts;
  }

  WrittenStudy written_{drafts()};
  Study study_ = written_.open();
};

TEST_F(Charts, HoldTheNumbersOfTheirTable) {
  const Table table = people(study_, about<PeopleOptions>({}, {"power"}));
  const json points = json::parse(chart(table).spec())["vconcat"][0]["concat"][0]["data"]["values"];
  const std::vector<Record> rows = records(table);
  ASSERT_EQ(points.size(), 3);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    EXPECT_THAT(points[at]["row"].get<std::string>(), EndsWith(rows[at].at("entity")));
    EXPECT_THAT(points[at]["value"].get<double>(), DoubleEq(number_in(rows[at], "power")));
  }
  EXPECT_THAT(points[0]["low"].get<double>(), DoubleEq(number_in(rows[0], "power_low")));
  EXPECT_TRUE(points[2]["low"].is_null());
  EXPECT_TRUE(points[2]["hollow"]);
}

TEST_F(Charts, ShowPeopleByAColumnAndOverTime) {
  PeopleOptions options;
  options.by = "outlet";
  EXPECT_THAT(printed(chart(people(study_, options))), IsSupersetOf({"Ann Lee", "Post", "Mail", "Power"}));
  EXPECT_THAT(printed(chart(series(study_))), IsSupersetOf({"Bo Day", "Month", "Jul 2020"}));
  options.subjects.group = "gender";
  EXPECT_THAT(printed(chart(people(study_, options))), IsSupersetOf({"female", "male", "Post"}));
}

TEST_F(Charts, ShowBothSidesOfAComparisonAndTheirGap) {
  auto options = about<CompareOptions>({"Ann Lee", "Bo Day"}, {"power"});
  EXPECT_THAT(printed(chart(compare(study_, options))),
              IsSupersetOf({"Ann Lee", "Ann Lee − Bo Day", "Power gap"}));
  options.by = "outlet";
  EXPECT_THAT(printed(chart(compare(study_, options))), IsSupersetOf({"Bo Day", "Post", "Mail"}));
  options = about<CompareOptions>({"Ann Lee"});
  options.split = "2020-07-01";
  EXPECT_THAT(printed(chart(compare(study_, options))), IsSupersetOf({"before", "after"}));
}

TEST_F(Charts, ShowANetworkByItsDimension) {
  NetworkOptions options;
  options.scoring.dimensions = {"Sentiment"};
  const Network graph = network(study_, options);
  EXPECT_THAT(printed(chart(graph)),
              IsSupersetOf({"Who has more sentiment than whom", "Ann Lee", "Cy Park"}));
  EXPECT_THAT(printed(chart(graph.nodes)), IsSupersetOf({"Sum of gaps in sentiment", "Bo Day"}));
  options.kind = NetworkKind::actions;
  EXPECT_THAT(printed(chart(network(study_, options))), IsSupersetOf({"Who acts on whom", "Bo Day"}));
}

TEST_F(Charts, ShowWordsEvidenceAndActions) {
  EXPECT_THAT(printed(chart(describe(study_))), Contains("is: constructor"));
  EXPECT_THAT(printed(chart(evidence(study_, about<EvidenceOptions>({"Ann Lee"})))),
              Contains("Ann Lee: power"));
  EXPECT_THAT(printed(chart(evidence(study_, about<EvidenceOptions>({"Ann Lee"}, {"events"})))),
              Contains("fire"));
  EXPECT_THAT(printed(chart(actions(study_))), Contains("fire"));
  EXPECT_THAT(printed(chart(actions(study_, {.table = ActionsTable::presence}))), Contains("Cast"));
  EXPECT_THAT(printed(chart(actions(study_, {.table = ActionsTable::conduct}))), Contains("female"));
}

TEST(Chart, ShowsTheTermsOfAMixedModel) {
  const Table fit =
      glmm({CONNOTE_SOURCE_DIR "/tests/cli/data/simulated_counts.csv", "count ~ gender + (1|verb)"});
  EXPECT_THAT(printed(chart(fit)), IsSupersetOf({"gendermale", "verb"}));
}

TEST_F(Charts, QuoteNoSentence) {
  EXPECT_THAT(chart(evidence(study_, about<EvidenceOptions>({"Ann Lee"}))).html(),
              Not(HasSubstr("fire Bo Day")));
}

TEST_F(Charts, SayWhenThereIsNothingToDraw) {
  EXPECT_THAT(printed(chart(describe(study_, {.subjects = {.names = {"Bo Day"}}}))),
              Contains("There is nothing to draw."));
}

TEST_F(Charts, AreSavedInTheFormatOfTheirExtension) {
  const Scratch scratch;
  const Chart drawn = chart(people(study_));
  const auto saved = [&](const std::string& name) {
    drawn.save(scratch / name);
    return file_content(scratch / name);
  };
  EXPECT_THAT(saved("a.svg"), StartsWith("<svg"));
  EXPECT_THAT(saved("a.PNG"), StartsWith("\x89PNG"));
  EXPECT_THAT(saved("a.pdf"),
              testing::AllOf(StartsWith("%PDF"), HasSubstr("/FontFile2"), HasSubstr("%%EOF")));
  EXPECT_THAT(saved("a.html"),
              testing::AllOf(StartsWith("<!doctype html>"), HasSubstr("University of Washington")));
  EXPECT_THAT(json::parse(saved("a.json"))["$schema"].get<std::string>(), HasSubstr("vega-lite"));
  EXPECT_THAT([&] { saved("a.jpg"); }, refused_with(".svg, .png, .pdf"));
  EXPECT_FALSE(exists(scratch / "a.jpg"));
}

TEST_F(Charts, AreRefusedForATableWithoutOne) {
  EXPECT_THAT([&] { chart(actions(study_, {.table = ActionsTable::counts})); }, refused_with("has no chart"));
  EXPECT_THAT([] { chart(TableBuilder().add("x", std::vector{1}).finish()); }, refused_with("has no chart"));
}

TEST(Chart, KeepsAnyNameAsText) {
  for (const std::string name :
       {"</script><b>&amp;", "__proto__", "a\"+datum.x+'\\", "Łęcka \x01 \U0001F600"}) {
    SCOPED_TRACE(name);
    std::vector<Draft> drafts = newsroom();
    for (Draft& draft : drafts)
      draft.document().metadata.emplace_back(name, &draft < &drafts[6] ? name : "other");
    const WrittenStudy written(drafts);
    PeopleOptions options;
    options.by = name;
    const Chart drawn = chart(people(written.open(), options));
    EXPECT_THAT(printed(drawn), Contains(StartsWith(name.substr(0, 7))));
    EXPECT_TRUE(is_xml(drawn.svg()));
    EXPECT_THAT(drawn.pdf(), StartsWith("%PDF"));
    EXPECT_EQ(drawn.html().find("</script><b>"), std::string::npos);
  }
}

}  // namespace
}  // namespace connote
