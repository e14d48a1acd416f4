#include <fmt/format.h>

#include <arrow/api.h>
#include <arrow/io/file.h>
#include <arrow/json/from_string.h>
#include <parquet/arrow/writer.h>

#include <random>

#include "read/html/fragment.h"
#include "read/metadata.h"
#include "read/samples.h"

namespace connote {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string plain(std::string_view text) { return without_markup(text, {"a"}).value_or(std::string(text)); }

std::vector<std::string> dates_of(const Everything& read) {
  std::vector<std::string> dates;
  dates.reserve(read.documents.size());
  for (const Document& document : read.documents) dates.emplace_back(metadata_value(document, "date"));
  return dates;
}

TEST(Cells, MarkupGivesTheCleanText) {
  for (
      const char* cell :
      {R"(<p>Jo didn&#39;t <a href="/b">sue</a> Maya.</p><script>x()</script><p>&quot;No,&quot; she said.</p>)",
       "Jo didn&amp;#x27;t <em>sue</em> Maya.\n\n\"No,\"&nbsp;she said.",
       R"(Jo didn\'t sue Maya.\n\n\"No,\" she said.)",
       "&lt;p&gt;Jo didn't sue Maya.&lt;/p&gt;\"No,\" she said.",
       "Jo didn't sue Maya.<br>\n<br />\n\"No,\" she said.",
       R"(Jo didn\u0027t sue Maya.\\n\\n"No," she said.)"}) {
    EXPECT_EQ(plain(cell), "Jo didn't sue Maya.\n\n\"No,\" she said.") << cell;
  }
  EXPECT_THAT(read_file("a.csv", "text\nJo didn&#39;t.\n").warnings,
              ElementsAre(HasSubstr("plain text in 1 of")));
}

TEST(Cells, WhatOnlyLooksLikeMarkupStays) {
  for (const char* cell : {"R&D; AT&T <jo@post.example> said x<y and y>z <inaudible>.",
                           R"(See C:\news\today and $\nu \times 2$.)", "a?b=1&copy=2"}) {
    EXPECT_EQ(without_markup(cell, {"a"}), std::nullopt) << cell;
    EXPECT_EQ(plain(std::string(cell) + " &amp;"), std::string(cell) + " &");
  }
}

TEST(Cells, AnyEscapedTextComesBack) {
  const Parts pieces = {{"Jo ", "<b>Jo</b> "}, {"é", "&eacute;"},     {"’", "&#8217;"},
                        {"\"", "&quot;"},      {"3 < 4", "3 &lt; 4"}, {" & ", " &amp; "},
                        {".\n\nA", ".\n\nA"},  {"😀", "&#x1F600;"},   {"<laughs>", "<laughs>"}};
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    std::string text = "A";
    std::string html = "<i>A</i>";
    for (std::size_t left = random() % 12; left > 0; --left) {
      const auto& [shown, written] = pieces[random() % pieces.size()];
      text += shown;
      html += written;
    }
    ASSERT_EQ(plain(html + '.'), text + '.') << html;
  }
}

TEST(Cells, GarbledTextsAreNamed) {
  EXPECT_THAT(
      read_file("a.csv", "id,text\na,Jo didnâ€™t.\nb,SÃO PAULO’s café.\nc,The cafÃ© shut.\n").warnings,
      ElementsAre(AllOf(HasSubstr("UTF-8"), HasSubstr("2 of its texts: a, c."))));
  EXPECT_THAT(read_file("a.txt", "Jo didnâ€™t.").warnings, ElementsAre(HasSubstr("texts: a.")));
}

TEST(Cells, WhatHoldsForManyFilesOfAFolderIsSaidOnce) {
  const Scratch scratch;
  std::filesystem::path file;
  for (const std::string id : {"a", "b", "c"}) {
    file = scratch.write("news/" + id + ".json", R"({"id": ")" + id +
                                                     R"(", "date": "last spring", "What did you see?":
                                "<p>Jo didnâ€™t go to the market that day, and neither did her sister.</p>"})");
  }
  EXPECT_THAT(read_all({file.parent_path()}).warnings,
              UnorderedElementsAre(HasSubstr("a.json and 2 more: the text is taken from the column"),
                                   AllOf(HasSubstr("3 of its dates"), HasSubstr("a.json")),
                                   HasSubstr("made plain text in 3 of"), HasSubstr("texts: a, b, c.")));
}

TEST(Pages, AreDecodedAsTheyDeclare) {
  EXPECT_EQ(read_one("a.html",
                     "<meta charset=\"iso-8859-2\"><p>Wa\xb3\xea"
                     "sa spoke.</p>")
                .text,
            "Wałęsa spoke.");
  EXPECT_EQ(read_one("a.html", "\ufeff<meta charset=\"iso-8859-2\"><p>Wałęsa spoke.</p>").text,
            "Wałęsa spoke.");
}

TEST(Tables, OneWithoutAHeaderKeepsItsFirstRow) {
  const std::string table = "1,2020-01-01,Maya hired Jo on Monday.\n2,2020-01-02,Jo sued Maya on Friday.\n";
  const Everything read = read_file("a.csv", table);
  EXPECT_THAT(read.texts(), ElementsAre("Maya hired Jo on Monday.", "Jo sued Maya on Friday."));
  EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("no header")));
  EXPECT_THAT(dates_of(read_file("a.csv", table, {.text_column = "column_3", .date_column = "column_2"})),
              ElementsAre("2020-01-01", "2020-01-02"));
  EXPECT_EQ(read_file("a.csv", "Maya hired Jo.\nJo sued Maya.\n").documents.size(), 2);
  const Everything survey = read_file("a.csv", "Who,What did you see there?\n1,Maya hired Jo on Monday.\n");
  EXPECT_EQ(survey.documents.size(), 1);
  EXPECT_THAT(survey.warnings, ElementsAre(HasSubstr("column named \"What did you see there?\"")));
}

TEST(Tables, OneWithoutAHeaderKeepsEveryRowAndColumnBelowATitle) {
  const std::string first = "Maya hired Jo on Monday and thanked her for all the work that she had done.";
  const std::string second = "Jo sued Maya on Friday.";
  for (const char* layout :
       {"My articles\n\n1,2020-01-01,{}\n2,2020-01-02,{}", "My articles\na;{}\nb;{}",
        "My articles\na\t{}\nb\t{}", "My articles,,\nSaved in May,,\n,,\n1,Post,{}\n2,Mail,{}"}) {
    const std::string table = fmt::format(fmt::runtime(layout), first, second);
    const Everything read = read_file("a.csv", table);
    EXPECT_THAT(read.texts(), ElementsAre(first, second)) << table;
    EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("no header"))) << table;
  }
  EXPECT_THAT(read_file("a.csv", "a,Post,Maya wins\nb,Mail," + first + "\nc,Post," + second).texts(),
              ElementsAre("Maya wins", first, second));
  EXPECT_THAT(read_file("a.csv", "Maya hired Jo on Monday, and left.\n" + second).texts(),
              ElementsAre("Maya hired Jo on Monday, and left.", second));
  EXPECT_THAT(read_file("a.csv", "text\n1,000 people cheered Maya.\n2,500 booed Jo.").texts(),
              ElementsAre("1,000 people cheered Maya.", "2,500 booed Jo."));
}

TEST(Tables, AListingPointsToCollect) {
  const std::string listing =
      "media_name,title,url\npost.example,Mayor Maya Okafor resigns,https://post.example/a\n";
  EXPECT_THAT(refusal_of("a.csv", listing),
              AllOf(HasSubstr("connote collect"), HasSubstr("⟨text-column title⟩")));
  EXPECT_THAT(read_file("a.csv", listing, {.text_column = "title"}).warnings, IsEmpty());
  EXPECT_THAT(
      refusal_of(
          "a.json",
          R"({"response": {"results": [{"webTitle": "Mayor Okafor resigns", "webUrl": "https://post.example/a"}]}})"),
      HasSubstr("connote collect"));
}

TEST(Tables, MillisecondsAreToldFromSecondsByTheirColumn) {
  const auto dates = [](const char* second) {
    return dates_of(read_file(
        "a.json",
        std::string(R"([{"text": "A b.", "date": 1209600000}, {"text": "C d.", "date": )") + second + "}]"));
  };
  EXPECT_THAT(dates("15638400000"), ElementsAre("1970-01-15", "1970-07-01"));
  EXPECT_THAT(dates("-315619200000"), ElementsAre("1970-01-15", "1960-01-01"));
  EXPECT_THAT(dates("0"), ElementsAre("1970-01-15", "1970-01-01"));
  EXPECT_THAT(dates("1209686400"), ElementsAre("2008-05-01", "2008-05-02"));
}

TEST(Tables, AWorkbookCountsFrom1904InAnyFormatAndEscapesCharacters) {
  Parts parts = workbook(R"(<row><c t="s"><v>0</v></c><c t="s"><v>2</v></c></row>
<row><c t="inlineStr"><is><t>Maya won._x000B_Jo_x005F_x0041_</t></is></c><c><v>41651</v></c></row>
<row><c t="s"><v>1</v></c><c s="1"><v>41651</v></c></row>)");
  parts[0].second.insert(parts[0].second.find("<sheets>"), R"(<workbookPr date1904="1"/>)");
  parts[2].second.replace(parts[2].second.find("14"), 2, "31");
  const Everything read = read_file("a.xlsx", zipped(parts));
  EXPECT_THAT(dates_of(read), ElementsAre("2018-01-13", "2018-01-13"));
  EXPECT_EQ(read.texts().at(0), "Maya won.\vJo_x0041_");
}

TEST(Tables, AListOfParagraphsInParquetIsAText) {
  const auto lists = arrow::list(arrow::utf8());
  const auto column = [&](const char* json) {
    return arrow::json::ArrayFromJSONString(lists, json).ValueOrDie();
  };
  const auto table =
      arrow::Table::Make(arrow::schema({{"text", lists}, {"tags", lists}}),
                         {column(R"([["Maya won.", null, "Jo lost."]])"), column(R"([["law", "US news"]])")});
  const Scratch scratch;
  ASSERT_TRUE(
      parquet::arrow::WriteTable(*table, arrow::default_memory_pool(),
                                 arrow::io::FileOutputStream::Open(scratch / "a.parquet").ValueOrDie())
          .ok());
  const Document document = read_all({scratch / "a.parquet"}).documents.at(0);
  EXPECT_EQ(document.text, "Maya won.\n\nJo lost.");
  EXPECT_EQ(metadata_value(document, "tags"), "law; US news");
}

TEST(SlowTables, ARowPastTheLimitIsListedAndTheRestIsRead) {
  const std::string huge(kMaxDocumentBytes + 1, 'x');
  const auto expect_rest = [&](const char* name, const std::string& before, const std::string& after) {
    const Everything read = read_file(name, before + huge + after);
    EXPECT_THAT(read.ids(), ElementsAre("a", "c")) << name;
    EXPECT_THAT(read.unread.at(0).reason, HasSubstr("256 MiB"));
  };
  expect_rest("a.csv", "id,text\na,Maya won.\nb,\"", "\"\"\nmore\"\r\nc,Jo lost.\n");
  expect_rest("a.jsonl", "{\"id\": \"a\", \"text\": \"Maya won.\"}\n{\"text\": \"",
              "\"}\n{\"id\": \"c\", \"text\": \"Jo lost.\"}\n");
  expect_rest("a.json", R"([{"id": "a", "text": "Maya won."}, {"text": ")",
              R"("}, {"id": "c", "text": "Jo lost."}])");
}

}  // namespace
}  // namespace connote
