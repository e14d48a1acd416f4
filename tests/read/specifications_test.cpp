#include "fetch/robots.h"
#include "read/language.h"
#include "read/metadata.h"
#include "read/samples.h"
#include "text/words.h"

namespace connote {
namespace {

TEST(Epub, NotesPageNumbersAndContentsAreNoText) {
  Parts book = electronic_book();
  book[1].second.replace(book[1].second.find("\"nav\""), 5, "\"scripted nav\"");
  book[2].second =
      R"(<html><body><p>Derek<a epub:type="noteref" href="#n">1</a> le<span epub:type="pagebreak"/>ft <span role="doc-pagebreak">12</span>early.</p>
<aside epub:type="footnote"><p>See below.</p></aside></body></html>)";
  EXPECT_EQ(read_one("a.epub", zipped(book)).text, "Arrival\n\nMaya came.\n\nDerek left early.");
}

TEST(Docx, HiddenTextGoesDeletedMarksJoinAndBoxesFollow) {
  const Parts parts = {
      {"word/document.xml",
       R"(<document><p><pPr><rPr><del/></rPr></pPr><r><t>Maya </t></r><r><rPr><vanish/></rPr><t>never </t></r>
<r><drawing><txbxContent><p><r><t>A box.</t></r></p></txbxContent></drawing></r></p>
<p><r><rPr><rStyle val="Aside"/></rPr><t>once </t></r><r><rPr><vanish val="0"/></rPr><t>thanked Jo.</t></r></p></document>)"},
      {"word/styles.xml",
       R"(<styles><style styleId="Secret"><rPr><vanish/></rPr></style><style styleId="Aside"><basedOn val="Secret"/></style></styles>)"}};
  EXPECT_EQ(read_one("a.docx", zipped(parts)).text, "Maya thanked Jo.\n\nA box.");
}

TEST(Fountain, TheBoneyardPartsOnlyWhatCannotBelongTogether) {
  EXPECT_EQ(read_file("a.fountain", "INT. A - DAY\n\nCUT TO:\n/*\nold\n*/\nEXT. B - DAY\n").tags, "SOTMMMS");
  EXPECT_EQ(
      read_file("a.fountain", "MAYA\n/* old */\nGo.\n/* old */\nJO\nNo.\n/* old */\nEXT. B - DAY\n").tags,
      "CMDMCDMS");
}

TEST(Fountain, AnyKeyOpensATitlePage) {
  const Everything pilot =
      read_file("a.fountain", "Episode: 101\nTitle:\n   Pilot: Part One\nShow Runner: Jo\n\nMaya waits.\n");
  EXPECT_EQ(pilot.tags, "MMMMON");
  EXPECT_EQ(metadata_value(pilot.documents.at(0), "title"), "Pilot: Part One");
  EXPECT_EQ(read_file("a.fountain", "Episode: 101\n\nMaya waits.\n").tags, "MON");
  EXPECT_EQ(read_file("a.fountain", "FADE IN:\n\nMaya waits.\n").tags, "TON");
}

TEST(RobotsRules, AnEscapedStarOrDollarIsItself) {
  const Robots robots("User-agent: *\nDisallow: /a%2Ab\nDisallow: /price%24\n", "connote");
  EXPECT_FALSE(robots.allows("/a*b"));
  EXPECT_TRUE(robots.allows("/axb"));
  EXPECT_FALSE(robots.allows("/price$/list"));
  EXPECT_TRUE(robots.allows("/price"));
}

TEST(Language, NamesAndQuotationsDoNotMakeATextForeign) {
  EXPECT_FALSE(
      is_non_english("Rosa de la Paz, Luis de los Santos, Eva del Rio, Juan de la Cruz and Ana de la Mora "
                     "met Hugo de la Rosa in Las Vegas."));
  EXPECT_FALSE(
      is_non_english("Orlov spoke of the plan. “Мы никогда не позволим этому случиться, и все наши цели "
                     "будут достигнуты в срок,” he said."));
  EXPECT_TRUE(
      is_non_english("Rosa de la Paz dijo que el plan de la ciudad no es bueno para los vecinos, y que la "
                     "obra se hace con el dinero de todos."));
}

TEST(Language, ALongTextIsJudgedByAllOfItsParts) {
  std::string english;
  std::string spanish;
  for (int line = 0; line < 1000; ++line) {
    english += "Zoë said that the plan was bad for the town. ";
    spanish += "Zoë dijo que el plan de la ciudad no es bueno para los vecinos. ";
  }
  EXPECT_FALSE(is_non_english(spanish.substr(0, 6500) + english));
  EXPECT_TRUE(is_non_english(english.substr(0, 4600) + spanish));
}

TEST(CountWords, PartsThemAtAnyWhiteSpace) {
  EXPECT_EQ(count_words("Maya\u00a0sued\u202fJo\u3000in São Paulo."), 6);
}

}  // namespace
}  // namespace connote
