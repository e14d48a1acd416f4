#include "connote/export.h"
#include "connote/people.h"
#include "corpus/newsroom.h"

namespace connote {
namespace {

using testing::ElementsAre;

std::vector<std::string> exported(const WrittenStudy& study, const ExportOptions& options,
                                  const std::string& column) {
  std::vector<std::string> cells;
  export_table(study.open(), options, [&](const Table& part) {
    std::ranges::copy(cells_of(part, column), std::back_inserter(cells));
  });
  return cells;
}

std::vector<std::string> kept(const WrittenStudy& study, std::vector<std::string> where) {
  return exported(study, {"documents", {std::move(where)}}, "doc_id");
}

TEST(Filters, AllMustHoldButAnyValueOfOneColumnMay) {
  const WrittenStudy study(newsroom());
  EXPECT_THAT(kept(study, {"Outlet = mail", "date<2020-05-01"}), ElementsAre("a2", "a4"));
  EXPECT_THAT(kept(study, {"doc_id=a1", "doc_id=a12"}), ElementsAre("a1", "a12"));
  EXPECT_THAT(kept(study, {"doc_id~1", "outlet!=Mail"}), ElementsAre("a1", "a11"));
  EXPECT_THAT(exported(study, {"documents", {.mentioning = {"park"}}}, "doc_id"), ElementsAre("a1", "a2"));
}

TEST(Filters, AMonthStandsForAllItsDaysAndDatesTakeAnySpelling) {
  const WrittenStudy study(newsroom());
  EXPECT_THAT(kept(study, {"date<=2020-02"}), ElementsAre("a1", "a2"));
  EXPECT_THAT(kept(study, {"date>2020-11"}), ElementsAre("a12"));
  EXPECT_THAT(kept(study, {"date>=November 15, 2020"}), ElementsAre("a11", "a12"));
  EXPECT_THAT([&] { kept(study, {"date>01/02/2020"}); }, refused_with("YYYY-MM-DD"));
}

TEST(Filters, NumbersCompareAsNumbers) {
  const WrittenStudy study({Draft("a", {{"page", "9"}}), Draft("b", {{"page", "10"}}), Draft("c")});
  EXPECT_THAT(kept(study, {"page>9"}), ElementsAre("b"));
  EXPECT_THAT(kept(study, {"page<10"}), ElementsAre("a"));
  EXPECT_THAT(kept(study, {"page="}), ElementsAre("c"));
}

TEST(Filters, ADateFilterSaysHowManyUndatedDocumentsItLeavesOut) {
  std::vector<Draft> drafts = newsroom();
  drafts.emplace_back("undated");
  EXPECT_THAT(people(WrittenStudy(drafts).open(), about<PeopleOptions>({}, {}, {"date>=2020"})),
              has_note("1 undated document"));
}

TEST(Filters, ASlipIsRefusedWithTheChoices) {
  const WrittenStudy study(newsroom());
  EXPECT_THAT([&] { kept(study, {"outlet=Mail", "outlet=Psot"}); }, refused_with("\"Post\""));
  EXPECT_THAT([&] { kept(study, {"paper=Post"}); }, refused_with("outlet"));
  EXPECT_THAT([&] { kept(study, {"date"}); }, refused_with("Quote it"));
  EXPECT_THAT([&] { kept(study, {"date>2030"}); }, refused_with("No document"));
}

TEST(Filters, AColumnOfBothDocumentsAndPeopleMustBeQualified) {
  const WrittenStudy study({Draft("a", {{"gender", "female"}}), Draft("b", {{"gender", "male"}})});
  EXPECT_THAT([&] { kept(study, {"gender=male"}); }, refused_with("document.gender"));
  EXPECT_THAT(kept(study, {"document.gender=male"}), ElementsAre("b"));
}

std::vector<Draft> wire_story() {
  const auto print = [](const std::string& id, const std::string& outlet, const std::string& date) {
    return Draft(id, {{"outlet", outlet}, {"date", date}}).add({"Ann Lee", "win"}).copy_of("the wire story");
  };
  return {print("undated", "Post", ""), print("late", "Mail", "2020-03-01"),
          print("first", "Post", "2020-01-01"), Draft("other", {{"date", "2020-04-01"}})};
}

TEST(Copies, TheEarliestStays) {
  const WrittenStudy study(wire_story(), {}, 1);
  EXPECT_THAT(kept(study, {}), ElementsAre("first", "other"));
  EXPECT_THAT(exported(study, {"skipped"}, "duplicate_of"), ElementsAre("first", "first"));
  EXPECT_THAT(kept(study, {"date>2020-02"}), ElementsAre("other"));
  EXPECT_EQ(kept(WrittenStudy(wire_story(), {.keep_duplicates = true}), {}).size(), 4);
}

TEST(Copies, EachOutletKeepsOne) {
  const WrittenStudy study(wire_story());
  EXPECT_THAT(cells_of(people(study.open(), {.by = "outlet"}), "documents"), ElementsAre("1", "1"));
  EXPECT_THAT(kept(study, {"outlet=Mail"}), ElementsAre("late"));
}

TEST(Export, OffsetsCountCodePoints) {
  const WrittenStudy study({Draft("a").add({"Zoë Ørn", "hug", "Bo Day", .5})});
  EXPECT_THAT(exported(study, {"events"}, "verb_start"), ElementsAre("8", "8"));
  EXPECT_THAT(exported(study, {"events"}, "head_start"), ElementsAre("0", "12"));
  EXPECT_THAT(exported(study, {"events"}, "agency"), ElementsAre("0.25", ""));
  EXPECT_THAT(exported(study, {"sentences"}, "sentence"), ElementsAre("Zoë Ørn hug Bo Day."));
}

TEST(Export, FiltersOnPeopleNarrowTheRows) {
  const WrittenStudy study(newsroom());
  EXPECT_THAT(exported(study, {"entities", {{"gender=female"}}}, "entity"),
              testing::UnorderedElementsAre("Ann Lee", "Cy Park"));
  EXPECT_THAT(exported(study, {"mentions", {{"gender=male", "doc_id=a1"}}}, "sentiment"),
              ElementsAre("-0.5"));
}

TEST(Export, TheDictionaryListsJustTheColumnsOfEachTable) {
  const WrittenStudy study(newsroom());
  const std::vector<std::string> tables = exported(study, {"columns"}, "table");
  const std::vector<std::string> columns = exported(study, {"columns"}, "column");
  std::map<std::string, std::vector<std::string>> listed;
  for (std::size_t at = 0; at < tables.size(); ++at) listed[tables[at]].push_back(columns[at]);
  EXPECT_EQ(listed.size(), 10);
  for (const auto& [table, names] : listed) {
    export_table(study.open(), {table}, [&](const Table& part) { EXPECT_EQ(column_names(part), names); });
  }
}

}  // namespace
}  // namespace connote
