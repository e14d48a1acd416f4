#include <gmock/gmock.h>

#include <array>
#include <cmath>

#include "connote/error.h"
#include "scratch.h"
#include "table/builder.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Row {
  std::string name;
  std::optional<int> count;
  double score = 0;
  bool named = false;
};

Table table_of(const std::vector<Row>& rows) {
  return TableBuilder()
      .add("name", rows, &Row::name)
      .add("count", rows, &Row::count)
      .add("score", rows, &Row::score)
      .add("named", rows, &Row::named)
      .finish();
}

std::string written(const Table& table, std::string_view name, std::optional<TableFormat> format = {}) {
  const Scratch folder;
  write_table(table, {.path = folder / name, .format = format});
  return file_content(folder / name);
}

TEST(TableWriter, CsvQuotesOnlyWhatNeedsItAndLeavesNullsEmpty) {
  EXPECT_EQ(written(table_of({{"Ann", 2, 0.1, true}, {"Bo, \"B\"\nLee", {}, std::nan(""), false}}), "t.csv"),
            "name,count,score,named\nAnn,2,0.1,true\n\"Bo, \"\"B\"\"\nLee\",,,false\n");
}

TEST(TableWriter, AnEmptyTableKeepsItsHeader) {
  EXPECT_EQ(written(table_of({}), "t.TSV"), "name\tcount\tscore\tnamed\n");
}

TEST(TableWriter, JsonLinesKeepTypes) {
  EXPECT_EQ(written(table_of({{"Zoë", {}, -0.5, true}}), "t.jsonl"),
            "{\"name\":\"Zoë\",\"count\":null,\"score\":-0.5,\"named\":true}\n");
}

TEST(TableWriter, AlignsByWidthOnScreenAndSpellsOutEscapes) {
  EXPECT_EQ(written(table_of({{"Zoë", 12, 0.25, true}, {"\x1b[m", 3, -1, false}}), "t.txt"),
            "name    count   score  named\n"
            "Zoë        12   0.250  true\n"
            "\\x1b[m      3  -1.000  false\n");
}

TEST(TableWriter, ShowsAnEvenIntervalInOneCell) {
  const auto interval = [](double low, double high) {
    return TableBuilder()
        .add("x", std::array{0.25})
        .add("x_low", std::array{low})
        .add("x_high", std::array{high})
        .add("x_n", std::array{9})
        .finish();
  };
  EXPECT_EQ(written(interval(0, 0.5), "t.txt"), "x\n 0.250 ±0.250 (9)\n");
  EXPECT_THAT(written(interval(0, 1), "t.txt"), HasSubstr("x_high"));
}

TEST(TableWriter, AFileForASpreadsheetRunsNoFormula) {
  const Table table = table_of({{"=1+1", 1, -1, true}, {"@home", 1, -1, true}, {"-1", 1, -1, true}});
  const std::string guarded = "name,count,score,named\n'=1+1,1,-1,true\n'@home,1,-1,true\n-1,1,-1,true\n";
  EXPECT_EQ(written(table, "t.csv"), guarded);
  EXPECT_EQ(written(table, "t.csv", TableFormat::spreadsheet), "\uFEFF" + guarded);
  EXPECT_THAT(written(table, "t.csv", TableFormat::csv), HasSubstr("\n=1+1,"));
}

TEST(TableWriter, VerbatimOutputIsUnchangedAndSaysSo) {
  const Scratch folder;
  EXPECT_THAT(write_table(table_of({{"=1+1"}}), {.path = folder / "t.csv", .verbatim = true}),
              ElementsAre(HasSubstr("⟨format spreadsheet⟩")));
  EXPECT_THAT(file_content(folder / "t.csv"), HasSubstr("\n=1+1,"));
}

TEST(TableWriter, AnUnfinishedWriteLeavesTheOldFile) {
  const Scratch folder;
  const auto path = folder.write("t.csv", "old");
  TableWriter({.path = path}).write(table_of({{"Ann"}}));
  EXPECT_EQ(file_content(path), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(TableWriter, RefusesAnUnknownExtensionAndAMissingFolder) {
  EXPECT_THROW(written(table_of({}), "t.xlsx"), InputError);
  EXPECT_THROW(written(table_of({}), "missing/t.csv"), InputError);
}

TEST(TableBuilder, NumbersARepeatedColumnName) {
  const std::vector<int> cells = {1};
  EXPECT_EQ(written(TableBuilder().add("n", cells).add("n", cells).finish(), "t.csv"), "n,n_2\n1,1\n");
}

}  // namespace
}  // namespace connote
