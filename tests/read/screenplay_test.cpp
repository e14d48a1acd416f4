#include "read/lines.h"
#include "read/samples.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kLaidOutTags = "MOMMOTOSONNONNOCEEDMOOCDOCDOCDOTOSOCDNOCD";

template <typename Change>
std::string with_each_line(std::string_view text, Change change) {
  std::string changed;
  for (const std::string_view line : split_lines(text)) changed += change(std::string(line));
  return changed;
}

TEST(Fountain, SeparatesActionFromDialogue) {
  const Everything read = read_file("a.fountain", kFountain);
  EXPECT_EQ(read.tags, "MMMOMOTOSONONNOCEDOCDOMMOTOSOCDODONNOCD");
  EXPECT_THAT(passages_of(read.documents.at(0)),
              ElementsAre("MAYA shoves DEREK aside.", "BANG!\nThe door gives way.", "MAYA: Where is it?",
                          "DEREK: Gone.", "MCNAIR: Freeze!", "MCNAIR: I mean it.", "SIRENS WAIL\nMaya runs.",
                          "R2-D2: Beep."));
  EXPECT_THAT(read.documents[0].metadata, ElementsAre(testing::Pair("title", "THE LEDGER")));
  EXPECT_EQ(read_file("a.txt", kFountain).tags, read.tags);
}

TEST(Fountain, LeavesDirectionsForTheCameraOutOfTheAction) {
  const Document script = read_one("a.fountain",
                                   "INT. CAR - DAY\n\nLOW ANGLE\nMaya runs. CLOSE ON DEREK, who is SHOT.\n\n"
                                   "POV MAYA\n\nCUSTOMERS see ANGLERS.\n\nVOICE OF MAYA\nGo.\n");
  EXPECT_THAT(script.cast, ElementsAre("MAYA"));
  EXPECT_THAT(passages_of(script), ElementsAre("Maya runs.", "DEREK, who is SHOT.", "MAYA",
                                               "CUSTOMERS see ANGLERS.", "MAYA: Go."));
}

TEST(FinalDraft, GivesTheCastAndScenesOfTheSameScriptInFountain) {
  for (const Document& script :
       {read_one("a.fountain", kFountain), read_one("a.fdx", kFinalDraft), read_one("piped", kFinalDraft)}) {
    EXPECT_THAT(script.cast, ElementsAre("MAYA", "DEREK", "MCNAIR", "R2-D2"));
    EXPECT_THAT(section_titles(script), ElementsAre("INT. OFFICE - NIGHT", "ROOFTOP"));
    EXPECT_EQ(passages_of(script).at(0), "MAYA shoves DEREK aside.");
  }
}

TEST(FinalDraft, FindsAHeadingThatIsStyledAsAction) {
  EXPECT_EQ(read_file("a.fdx",
                      "<FinalDraft><Content><Paragraph Type='Action'><Text>EXT/INT. SHACK - "
                      "DAY</Text></Paragraph></Content></FinalDraft>")
                .tags,
            "S");
}

TEST(LaidOutScript, TagsEachLineAndKeepsTheText) {
  const Everything read = read_file("a.txt", kLaidOut);
  EXPECT_EQ(read.tags, kLaidOutTags);
  const Document& script = read.documents.at(0);
  EXPECT_EQ(script.text, kLaidOut);
  EXPECT_THAT(script.cast, ElementsAre("MAYA", "COP #2", "DAWN", "JO"));
  EXPECT_THAT(section_titles(script), ElementsAre("INT. OFFICE - NIGHT", "EXT. STREET - DAY"));
  EXPECT_THAT(passages_of(script),
              ElementsAre("MAYA shoves DEREK aside and opens\nthe safe.",
                          "THE ALARM GOES OFF\nand the lights turn red.", "MAYA: Where is it? I left",
                          "MAYA: it here.", "COP #2: FREEZE!", "DAWN: 42.", "JO: Get in.", "Maya gets in.",
                          "MAYA: Go!"));
  EXPECT_TRUE(read.warnings.empty());
}

TEST(LaidOutScript, ReadsTabsOtherLineEndsAndWebPages) {
  const auto with_tabs = [](const std::string& line) {
    const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
    return std::string(indent / 5, '\t') + line.substr(indent) + " \r\n";
  };
  EXPECT_EQ(read_file("a.txt", with_each_line(kLaidOut, with_tabs)).tags, kLaidOutTags);
  EXPECT_EQ(read_file("a.csv", "id,text\n1,\"" + std::string(kLaidOut) + "\"\n").tags, kLaidOutTags);
  const auto in_bold = [](const std::string& line) { return "<b>" + line + "\n</b>"; };
  const Document page = read_one(
      "a.html", "<body><p>ALL SCRIPTS</p><p>Log in</p><pre>" + with_each_line(kLaidOut, in_bold) + "</pre>");
  EXPECT_EQ(passages_of(page), passages_of(read_one("a.txt", kLaidOut)));
}

TEST(LaidOutScript, ReadsAFlushLeftScriptSingleOrDoubleSpaced) {
  const std::string script =
      "INT. OFFICE - NIGHT\n\nMaya opens the safe.\n\nAL\nSit.\n\nBOOM.\nThe wall "
      "falls.\n\nMAYA\n(low)\nEmpty.\n\nJo shrugs.\n\nMAYA\nGo.\n";
  EXPECT_EQ(read_file("a.txt", script).tags, "SONOCDONNOCEDONOCD");
  const auto spaced = [](const std::string& line) { return line.empty() ? "" : line + "\n\n"; };
  EXPECT_THAT(passages_of(read_one("a.txt", with_each_line(script, spaced))),
              ElementsAre("Maya opens the safe.", "AL: Sit.", "BOOM.", "The wall falls.", "MAYA: Empty.",
                          "Jo shrugs.", "MAYA: Go."));
}

TEST(LaidOutScript, SplitsSideBySideDialogue) {
  const Document script = read_one("a.txt",
                                   "INT. CAR - DAY\n\nThey argue.\n\n"
                                   "          MAYA                     JO\n"
                                   "     Turn left.               No, go on\n"
                                   "                              straight.\n");
  EXPECT_THAT(passages_of(script),
              ElementsAre("They argue.", "MAYA: Turn left.", "JO: No, go on", "JO: straight."));
}

TEST(LaidOutScript, ReadsSpeechOnTheLineOfItsCue) {
  EXPECT_THAT(
      passages_of(read_one(
          "a.txt", "INT. CAR - DAY\n\nThey argue.\n\nMAYA: Turn left.\nJO (softly): No.\nMaya sighs.\n")),
      ElementsAre("They argue.", "MAYA: Turn left.", "JO: No.", "Maya sighs."));
}

TEST(LaidOutScript, IsNotSeenInProse) {
  const std::string paragraph =
      "The council met on Monday and argued about the bridge until long after dark.\n\n";
  const std::vector<std::string> texts = {
      "BREAKING NEWS\n" + paragraph + "WHAT COMES NEXT\n" + paragraph,
      repeated("HOST: Welcome back.\nGUEST: Thank you.\n", 20),
      repeated(paragraph, 9) + "INT. CAR - DAY\n\nMAYA\nTurn left.\n\n" + paragraph};
  for (const std::string& text : texts) {
    EXPECT_EQ(read_one("a.txt", text).kind, DocumentKind::prose) << text;
  }
}

TEST(LaidOutScript, NamesAScriptThatParsesBadly) {
  EXPECT_THAT(refusal_of("a.txt", repeated("INT. CAR - DAY They argue. MAYA Turn left. ", 9)),
              HasSubstr("lost its line breaks"));
  EXPECT_THAT(read_file("odd.txt", repeated("INT. CAR - DAY\n\nMaya - Turn left.\n\n", 12)).warnings,
              ElementsAre(HasSubstr("odd.txt: no character cues were found")));
}

}  // namespace
}  // namespace connote
