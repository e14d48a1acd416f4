#include "read/metadata.h"
#include "read/news_samples.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// "title | date | outlet | byline | text"
std::vector<std::string> articles_in(const Everything& everything) {
  std::vector<std::string> articles;
  for (const Document& document : everything.documents) {
    std::string& line = articles.emplace_back();
    for (const char* column : {"title", "date", "outlet", "byline"})
      line.append(metadata_value(document, column)).append(" | ");
    line += squeeze(document.text);
  }
  return articles;
}

TEST(NewsExports, NexisUniIsReadInAnyFormat) {
  std::string escaped(kNexisUni);
  escaped.insert(escaped.find("apos;"), "amp;");
  const Parts files = {
      {"a.txt", std::string(kNexisUni)},
      {"a.DOCX", zipped({{"word/document.xml",
                          "<document>" + each_line_in("<p><r><t>{}</t></r></p>", escaped) + "</document>"}})},
      {"a.rtf", "{\\rtf1 " + each_line_in("{}\\par\n", kNexisUni) + "}"},
      {"a.html", "<html>" + each_line_in("<p>{}</p>", escaped)}};
  for (const auto& [name, content] : files) {
    const Everything read = read_file(name, content);
    EXPECT_THAT(articles_in(read),
                ElementsAre("Mayor resigns | 2019-07-01 | The Daily Post | Jo O'Hara | Maya Okafor resigned. "
                            "Section: four of the charter allows it.",
                            "July 4, 1776 remembered | 2019-07-04 | The Courier |  | Derek Lund spoke."))
        << name;
    EXPECT_THAT(read.ids(), ElementsAre("a:1", "a:2"));
    EXPECT_EQ(metadata_value(read.documents.at(0), "graphic"), "Okafor leaves the hall.");
    EXPECT_THAT(read.warnings, IsEmpty());
  }
}

TEST(NewsExports, LexisNexisHasItsFieldsInCapitals) {
  for (const std::string& content : {std::string(kLexisNexis), each_line_in("{}\r\n", kLexisNexis)}) {
    const Everything read = read_file("a.TXT", content);
    EXPECT_THAT(articles_in(read),
                ElementsAre("Mayor resigns | 2019-07-01 | The Daily Post | Jo O'Hara | LONDON: Maya Okafor "
                            "resigned. UPDATE: She left.",
                            "Deputy speaks | 2019-07-04 | The Courier |  | Derek Lund spoke."));
    EXPECT_THAT(read.warnings, IsEmpty());
  }
}

TEST(NewsExports, AStatedCountIsChecked) {
  EXPECT_THAT(read_file("a.txt", kNexisUni.substr(0, kNexisUni.find("July 4, 1776"))).warnings,
              ElementsAre(HasSubstr("has 2 articles, but 1")));
  EXPECT_THAT(read_file("a.txt", kNexisUni.substr(0, kNexisUni.find("Load-Date: July 5"))).warnings,
              ElementsAre(HasSubstr("breaks off")));
  EXPECT_THAT(read_file("a.txt", kLexisNexis.substr(0, kLexisNexis.find("2 of 40"))).warnings,
              ElementsAre(HasSubstr("has 2 articles, but 1")));
  EXPECT_THAT(read_file("a.txt", kLexisNexis.substr(kLexisNexis.find("1 of 40"))).warnings,
              ElementsAre(HasSubstr("2 of the 40")));
  EXPECT_THAT(refusal_of("a.txt", kNexisUni.substr(0, kNexisUni.find("\nMayor resigns"))),
              HasSubstr("without their text"));
}

TEST(NewsExports, ProQuestListsAnArticleWithoutText) {
  for (const auto& [name, content] : Parts{{"a.txt", std::string(kProQuest)},
                                           {"a.html", "<html>" + each_line_in("<p>{}</p>", kProQuest)}}) {
    const Everything read = read_file(name, content);
    EXPECT_THAT(
        articles_in(read),
        ElementsAre("Mayor resigns | 2019-07-01 | The Daily Post | O'Hara, Jo | Maya Okafor resigned. "
                    "Location: the town hall, at noon. She left."));
    EXPECT_THAT(read.unread.at(0).source, testing::EndsWith("article 2"));
    EXPECT_THAT(read.unread.at(0).reason, HasSubstr("full text"));
  }
}

TEST(NewsExports, FactivaIsReadWithAndWithoutFieldCodes) {
  EXPECT_THAT(
      articles_in(read_file("a.html", kFactivaPage)),
      ElementsAre("Mayor resigns | 2019-07-01 | The Daily Post | Jo O'Hara | Maya Okafor resigned.",
                  "Deputy speaks | 2019-07-04 | The Courier |  | Derek Lund spoke. IN THE END he left."));
  EXPECT_THAT(
      articles_in(read_file("a.rtf", kFactivaRtf)),
      ElementsAre("Mayor resigns | 2019-07-01 | The Daily Post | Jo Hara | Maya Okafor didn’t resign.",
                  "Deputy speaks | 2019-07-04 | The Courier |  | Derek Lund spoke. He left."));
  const Everything xml = read_file("a.xml", kFactivaXml);
  EXPECT_THAT(
      articles_in(xml),
      ElementsAre(
          "Mayor resigns | 2019-07-01 | The Daily Post | Jo O'Hara | Maya Okafor resigned. She left."));
  EXPECT_THAT(xml.warnings, ElementsAre(HasSubstr("has 2 articles, but 1")));
}

TEST(NewsExports, AFolderOfThemIsReadTwiceAlikeAndTakesMetadataByFile) {
  const Scratch scratch;
  scratch.write("in/a.rtf", kFactivaRtf);
  scratch.write("in/b.xml", kFactivaXml);
  scratch.write("in/c.xml", "<settings/>");
  DocumentReader reader({scratch / "in"}, {.meta = scratch.write("meta.csv", "file,query\na.rtf,mayor\n")});
  for (int pass = 0; pass < 2; ++pass, reader.rewind()) {
    std::vector<std::string> seen;
    while (const auto result = reader.next()) {
      if (const auto* document = std::get_if<Document>(&*result))
        seen.push_back(fmt::format("{} {}", document->id, metadata_value(*document, "query")));
    }
    EXPECT_THAT(seen, ElementsAre("a:1 mayor", "a:2 mayor", "b.xml:1 "));
  }
}

TEST(NewsExports, AnArticleAboutThemIsOneDocument) {
  const std::string text =
      "ProQuest sells news.\n\nIt shows 1 of 10 DOCUMENTS at first.\n\nEnd of Document\n";
  EXPECT_EQ(read_one("a.txt", text).text, text);
  EXPECT_THAT(read_file("a.txt", text + text).warnings, ElementsAre(HasSubstr("cannot be told apart")));
}

TEST(Warc, GivesEachPageInTheCharsetThatHttpNames) {
  std::vector<std::string> members = web_archive();
  std::ranges::transform(members, members.begin(), gzipped);
  for (const auto& [name, content] :
       Parts{{"a.warc", joined(web_archive())}, {"a.warc.gz", joined(members)}}) {
    const Everything read = read_file(name, content);
    EXPECT_THAT(
        articles_in(read),
        ElementsAre(
            "Mayor resigns | 2019-07-01 | post.example |  | Maya Okafor resigned on Monday, after an audit.",
            " |  | courier.example |  | Lech Wałęsa spoke."));
    EXPECT_THAT(read.warnings, ElementsAre(HasSubstr("1 redirects and errors")));
  }
}

TEST(Warc, ACutArchiveGivesItsWholePagesAndSaysSo) {
  const std::string whole = joined(web_archive());
  const Everything read = read_file("a.warc", whole.substr(0, whole.size() - 12));
  EXPECT_EQ(read.documents.size(), 1);
  EXPECT_THAT(read.unread.at(0).reason, HasSubstr("record 5 of the archive is cut short"));
}

TEST(Rtf, GivesTheTextThatIsShown) {
  EXPECT_EQ(
      read_one(
          "a.rtf",
          R"({\rtf1\ansi{\fonttbl{\f0 Arial;}{\f1\fcharset238 Arial CE;}}{\*\generator Word;}{\info{\title T}}
Caf\'e9 {\f1 Wa\'b3\'easa} {\v not }{\deleted hit}thanked{\footnote See.} {\field{\*\fldinst HYPERLINK "x"}{\fldrslt Jo}}\~\{1\}.\par
\uc2\u8220\'81\'67Yes\uc0\u-10179\u-8704{\pict\bin2 }}}})")
          .text,
      "Café Wałęsa thanked Jo\u00a0{1}.\n\n“Yes😀");
  EXPECT_THAT(refusal_of("a.rtf", "{\\rtf1 Maya {\\b won."), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of("a.rtf", "{\\rtf1 " + std::string(300, '{')), HasSubstr("nested over 256"));
}

}  // namespace
}  // namespace connote
