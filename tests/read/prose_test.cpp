#include <fmt/format.h>

#include "read/samples.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

// A PDF in Courier with the given lines on each page. Poppler rebuilds the missing table of offsets.
std::string pdf_of(const std::vector<std::vector<std::string>>& pages) {
  std::string objects;
  std::string kids;
  int number = 3;
  for (const auto& lines : pages) {
    std::string stream = "BT /F 12 Tf 12 TL 72 720 Td\n";
    for (const std::string& line : lines) stream += "(" + line + ") Tj T*\n";
    kids += fmt::format("{} 0 R ", number);
    objects += fmt::format(
        "{0} 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {1} 0 R /Resources <</Font "
        "<</F "
        "<</Type /Font /Subtype /Type1 /BaseFont /Courier>> >> >> >> endobj\n"
        "{1} 0 obj <</Length {2}>> stream\n{3}ET\nendstream endobj\n",
        number, number + 1, stream.size() + 2, stream);
    number += 2;
  }
  return fmt::format(
      "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n2 0 obj <</Type /Pages /Kids [{}] /Count "
      "{}>> endobj\n"
      "{}trailer <</Root 1 0 R>>\n%%EOF\n",
      kids, pages.size(), objects);
}

TEST(PlainText, LeavesOutGutenbergMatterAndFindsChapters) {
  const Document book = read_one(
      "a.txt",
      "Title: The Ledger\n\n*** START OF THE PROJECT GUTENBERG EBOOK THE LEDGER ***\n\nProduced "
      "by\nvolunteers\n\n"
      "Chapter I\nChapter II\n\nA preface.\n\nCHAPTER I. Arrival\n\nMaya came.\n\nChapter two was dull, she "
      "said.\n\n"
      "CHAPTER II.\n\nJo left.\n\n*** END OF THE PROJECT GUTENBERG EBOOK THE LEDGER ***\nThe licence.\n");
  EXPECT_EQ(book.kind, DocumentKind::book);
  EXPECT_THAT(passages_of(book), ElementsAre(testing::AllOf(testing::StartsWith("\nChapter I\n"),
                                                            testing::EndsWith("Jo left.\n\n"))));
  ASSERT_THAT(section_titles(book), ElementsAre("CHAPTER I. Arrival", "CHAPTER II."));
  EXPECT_EQ(book.sections[1].span.in(book.text), "CHAPTER II.\n\nJo left.\n\n");
}

TEST(Markdown, GivesProseWithoutMarkup) {
  const Document document = read_one("a.md", kMarkdown);
  EXPECT_EQ(document.text,
            "One\n\nMaya shoved Derek into the old office.\n\nTwo\n\nDerek & Jo left "
            "snake_case_here.\n\nfirst\n\nsecond");
  EXPECT_THAT(section_titles(document), ElementsAre("One", "Two"));
  EXPECT_THAT(document.metadata, ElementsAre(Pair("title", "The ledger"), Pair("date", "2021-03-05")));
}

TEST(Docx, JoinsRunsAndAcceptsChanges) {
  const Document document = read_one("a.docx", zipped(word_document()));
  EXPECT_EQ(document.text, "Arrival\n\nMaya thanked Derek.\n\nJo left.");
  EXPECT_THAT(section_titles(document), ElementsAre("Arrival"));
  EXPECT_EQ(read_one("piped", gzipped(zipped(word_document()))).text, document.text);
}

TEST(Epub, FollowsTheSpine) {
  const Document book = read_one("a.epub", zipped(electronic_book()));
  EXPECT_EQ(book.text, "Arrival\n\nMaya came.\n\nDeparture\n\nDerek\u00a0left.");
  EXPECT_EQ(book.kind, DocumentKind::book);
  EXPECT_THAT(section_titles(book), ElementsAre("Arrival", "Departure"));
  EXPECT_THAT(book.metadata, ElementsAre(Pair("title", "The Ledger")));
}

TEST(Pdf, RejoinsLinesAcrossPagesWithoutRunningHeads) {
  const std::string pdf = pdf_of({{"The Ledger", "", "Maya opened the safe and took the led-",
                                   "ger out before anyone could think of", "", "1"},
                                  {"The Ledger", "", "stopping her.",
                                   "Derek watched her from the far doorway", "and said nothing.", "", "2"},
                                  {"The Ledger", "", "Jo had been waiting outside in the car.", "", "3"}});
  EXPECT_EQ(
      read_one("a.pdf", pdf).text,
      "Maya opened the safe and took the ledger out before anyone could think of stopping her.\n\n"
      "Derek watched her from the far doorway and said nothing.\n\nJo had been waiting outside in the car.");
}

TEST(Pdf, KeepsTheLayoutOfAScreenplay) {
  const std::string pdf = pdf_of({{"INT. OFFICE - NIGHT", "", "Maya opens the safe.", "",
                                   "                    MAYA", "          Empty."},
                                  {"                                        2.", "", "Jo shrugs.", "",
                                   "                    JO", "          Told you."}});
  EXPECT_THAT(passages_of(read_one("a.pdf.gz", gzipped(pdf))),
              ElementsAre("Maya opens the safe.", "MAYA: Empty.", "Jo shrugs.", "JO: Told you."));
}

TEST(Pdf, RefusesAScanAndADamagedFile) {
  EXPECT_THAT(refusal_of("a.pdf", pdf_of({{}, {}})), HasSubstr("a scan with no text"));
  EXPECT_THAT(refusal_of("a.pdf", "%PDF-1.4 and no more"), HasSubstr("damaged"));
}

TEST(Html, GivesTheArticleAndItsMetadata) {
  const Document page = read_one("a.html", kPage);
  EXPECT_EQ(page.text,
            "Maya Okafor resigned on Monday after a long audit of the city’s books.\n\nDerek Lund, her "
            "deputy, thanked her and took the oath.");
  EXPECT_THAT(page.metadata,
              ElementsAre(Pair("title", "Mayor resigns"), Pair("date", "2019-11-18"),
                          Pair("outlet", "The Daily Post"), Pair("url", "https://post.example/mayor")));
}

TEST(Html, ReadsAVeryShortPageAndNamesAnEmptyOne) {
  EXPECT_EQ(
      read_one("a.html", "<nav>Menu</nav><p>Zo\xeb won.<br><br>Jo lost.</p><footer>Contact</footer>").text,
      "Zoë won.\n\nJo lost.");
  EXPECT_THAT(refusal_of("a.html", "<html><body><div id=app></div><script>fill()</script>"),
              HasSubstr("no article text"));
  EXPECT_THAT(refusal_of("a.html", ""), HasSubstr("no article text"));
}

TEST(Markup, LoadsNoExternalEntityAndExpandsNone) {
  const Scratch scratch;
  std::string entities = "<!ENTITY file SYSTEM 'file://" + scratch.write("private.txt", "PRIVATE").string() +
                         "'><!ENTITY own 'EXPANDED'>";
  const std::string script = "<!DOCTYPE FinalDraft [" + entities +
                             "]><FinalDraft><Content><Paragraph><Text>Maya&file;&own; "
                             "won.</Text></Paragraph></Content></FinalDraft>";
  EXPECT_EQ(read_one("a.fdx", script).text, "Maya won.\n");
}

TEST(Markup, RefusesDeepNestingAndArchivesThatUnpackTooFar) {
  EXPECT_THAT(refusal_of("a.fdx", repeated("<a>", 100'000) + repeated("</a>", 100'000)),
              HasSubstr("past a limit"));
  EXPECT_THAT(refusal_of("a.html", repeated("<div>", 100'000) + "Maya won."), HasSubstr("past a limit"));
  EXPECT_THAT(refusal_of("a.docx", zipped({{"word/document.xml", std::string(std::size_t{257} << 20, ' ')}})),
              HasSubstr("over the limit of 256 MiB"));
}

}  // namespace
}  // namespace connote
