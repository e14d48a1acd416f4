#include "read/table.h"

#include <arrow/io/file.h>
#include <arrow/json/from_string.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>

#include <random>

#include "read/samples.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Cells = std::vector<std::vector<std::string>>;

Cells cells_of(std::string_view name, std::string_view content, HeaderRow header = HeaderRow::first) {
  const Scratch scratch;
  const TextTable table = read_table(scratch.write(name, content), header);
  Cells cells = {table.header};
  for (const TextTable::Row& row : table.rows) cells.push_back(row.cells);
  return cells;
}

std::string error_of(std::string_view name, std::string_view content) {
  try {
    cells_of(name, content);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

std::string bytes_of(std::u16string_view text) {
  return {reinterpret_cast<const char*>(text.data()), 2 * text.size()};
}

TEST(ReadTable, GivesTheSameCellsHoweverTheFileIsSaved) {
  const Cells expected = {{"name", "note"}, {"Renée", "it’s, fine"}, {"Jo", ""}};
  const std::string clean = "name,note\nRenée,\"it’s, fine\"\nJo,\n";
  const Parts variants = {
      {"clean.csv", clean},
      {"marked.CSV", "\ufeff" + clean},
      {"packed.csv.gz", gzipped(clean)},
      {"windows.csv",
       "name,note\r\nRen\xe9"
       "e,\"it\x92s, fine\"\r\nJo,"},
      {"old-mac.csv", "name,note\rRenée,\"it’s, fine\"\rJo\r"},
      {"utf16.txt", bytes_of(u"\ufeffname\tnote\r\nRenée\tit’s, fine\r\nJo\t\r\n")},
      {"utf16-unmarked.tsv", bytes_of(u"name\tnote\nRenée\tit’s, fine\nJo\t\n")},
      {"semicolons.csv", "name;note\nRenée;it’s, fine\nJo;\n"},
      {"hint.csv", "sep=|\nname|note\nRenée|it’s, fine\nJo|\n"},
      {"title.csv", "My people\n\n# Made: today\n" + clean + ",\n\n"},
      {"padded.csv", ",My people,,\n,,,\n,name,note,\n,Renée,\"it’s, fine\",\n,Jo,,\n"},
      {"joined.csv", "name,note\nRenée,\"it’s, fine\"\nname,note\nJo,\n"},
      {"spaced.csv", "name, note\n Renée ,\"it’s, fine\"\nJo, \"\"\n"},
      {"rows.json", R"([{"name": "Ren\u00e9e", "note": "it’s, fine"}, {"name": "Jo", "note": NaN},])"},
      {"columns.json", R"({"name": {"0": "Renée", "1": "Jo"}, "note": {"0": "it’s, fine", "1": null}})"},
      {"split.json",
       R"({"columns": ["name", "note"], "index": [0, 1], "data": [["Renée", "it’s, fine"], ["Jo", null]]})"},
      {"lines.jsonl", "{\"name\": \"Renée\", \"note\": \"it’s, fine\"}\r\n\r\n{\"name\": \"Jo\"}"}};
  for (const auto& [name, content] : variants) EXPECT_EQ(cells_of(name, content), expected) << name;
}

TEST(ReadTable, KeepsOneColumnOfSentencesWhole) {
  const Cells expected = {{"text"}, {"Maya won, and left."}, {"Jo lost, and stayed."}};
  EXPECT_EQ(cells_of("a.csv", "text\nMaya won, and left.\nJo lost, and stayed.\n"), expected);
  EXPECT_EQ(cells_of("a.csv", "My quotes\n\ntext\n\"Maya won, and left.\"\n\"Jo lost, and stayed.\"\n"),
            expected);
}

TEST(ReadTable, PassesOverARowThatGroupsTheColumns) {
  EXPECT_EQ(cells_of("a.csv", "Who,,Scores,\nname,age,a,b\nJo,3,4,5\n"),
            (Cells{{"name", "age", "a", "b"}, {"Jo", "3", "4", "5"}}));
}

TEST(ReadTable, NamesBlankAndRepeatedColumns) {
  EXPECT_THAT(cells_of("a.csv", ",note,note\n0,a,b\n1,c,d\n").front(),
              ElementsAre("column_1", "note", "note_2"));
  EXPECT_EQ(cells_of("a.txt", "glad\t2\nsad\t-2\n", HeaderRow::none),
            (Cells{{"column_1", "column_2"}, {"glad", "2"}, {"sad", "-2"}}));
}

TEST(ReadTable, KeepsTheQuotationMarksOfUnquotedTabs) {
  EXPECT_EQ(cells_of("a.tsv", "id\ttext\n1\t\"No,\" she said.\n2\t\"Never closed\n3\tFine.\n"),
            (Cells{{"id", "text"}, {"1", "\"No,\" she said."}, {"2", "\"Never closed"}, {"3", "Fine."}}));
}

TEST(ReadTable, NamesTheRowThatCannotBeRead) {
  EXPECT_THAT(error_of("a.csv", "a,b\n1,2\n\n3,4,5\n6,7\n"),
              HasSubstr("a.csv, row 4: the row has cells outside"));
  EXPECT_THAT(error_of("a.csv", "a,b\n1,2\n3,\"open\n6,7\n"),
              HasSubstr("row 3: a quoted cell is not closed"));
  EXPECT_THAT(error_of("a.json", "[\n{\"a\": 1},\n{\"a\" 2}]"), HasSubstr("line 3 is not valid JSON"));
  EXPECT_THAT(error_of("a.json", R"([{"a": 1},)"), HasSubstr("cut short"));
  EXPECT_THAT(error_of("a.json", "[{\"a\":" + repeated("[", 100'000)), HasSubstr("too deep"));
}

TEST(ReadTable, ReadsBackRandomCells) {
  const std::vector<std::string> pieces = {
      "word", " ", ",", ";", "\t", "\"", "\n", "\r\n", "é", "|", repeated("long ", 300)};
  for (int round = 0; round < 150; ++round) {
    std::mt19937 random(round);
    const char separator = ",;\t"[round % 3];
    Cells cells = {{"first", "second", "third"}};
    std::string content = std::string("first") + separator + "second" + separator + "third\n";
    for (std::size_t rows = 1 + random() % 60; rows > 0; --rows) {
      for (std::string& cell : cells.emplace_back(3, "x")) {
        for (std::size_t size = random() % 6; size > 0; --size) cell += pieces[random() % pieces.size()];
        cell += "y";
        content += '"';
        for (const char byte : cell) content.append(byte == '"' ? 2 : 1, byte);
        content += {'"', separator};
      }
      content.back() = '\n';
    }
    ASSERT_EQ(cells_of("a.csv", content), cells) << round;
  }
}

TEST(ReadTable, ReadsTheSheetThatHoldsATable) {
  EXPECT_EQ(cells_of("a.xlsx", zipped(workbook(kSheetRows, "<row><c><v>7</v></c></row>"))),
            (Cells{{"text", "date", "score"}, {"Maya won.", "2018-01-13", "0.1"}}));
  EXPECT_THAT(error_of("a.xlsx", zipped(workbook(kSheetRows, kSheetRows))),
              HasSubstr("several sheets hold tables (Notes, Data)"));
}

TEST(ReadTable, ReadsParquet) {
  const auto column = [](const auto& type, const char* json) {
    return arrow::json::ArrayFromJSONString(type, json).ValueOrDie();
  };
  const auto source = arrow::struct_({{"id", arrow::int64()}, {"name", arrow::utf8()}});
  const auto table = arrow::Table::Make(
      arrow::schema({{"text", arrow::utf8()},
                     {"date", arrow::date32()},
                     {"tags", arrow::list(arrow::int64())},
                     {"source", source}}),
      {column(arrow::utf8(), R"(["Maya won.", "Jo lost."])"), column(arrow::date32(), "[17544, null]"),
       column(arrow::list(arrow::int64()), "[[1, 2], []]"),
       column(source, R"([{"id": 7, "name": "Vox"}, null])")});
  const Scratch scratch;
  const auto file = arrow::io::FileOutputStream::Open(scratch / "a").ValueOrDie();
  ASSERT_TRUE(parquet::arrow::WriteTable(*table, arrow::default_memory_pool(), file, 1).ok() &&
              file->Close().ok());
  const std::string bytes = file_content(scratch / "a");
  const Cells expected = {{"text", "date", "tags", "source.id", "source.name"},
                          {"Maya won.", "2018-01-13", "1; 2", "7", "Vox"},
                          {"Jo lost.", "", "", "", ""}};
  EXPECT_EQ(cells_of("a.parquet", bytes), expected);
  EXPECT_EQ(cells_of("a.parquet.gz", gzipped(bytes)), expected);
  EXPECT_THAT(error_of("a.parquet", bytes.substr(0, 100)), HasSubstr("cannot be read"));
}

TEST(ParseNumber, ReadsCommonSpellingsAndRefusesTheAmbiguous) {
  for (const char* cell : {"1234.5", " +1234,5", "1,234.5", "1.234,5", "1.2345e3"})
    EXPECT_EQ(parse_number(cell), 1234.5) << cell;
  EXPECT_EQ(parse_number("−0,125"), -0.125);
  for (const char* cell : {"1,234", "", "nan", "12 cats"})
    EXPECT_EQ(parse_number(cell), std::nullopt) << cell;
}

}  // namespace
}  // namespace connote
