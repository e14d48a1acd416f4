#include "read/boilerplate/boilerplate.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "connote/error.h"
#include "read/boilerplate/repeats.h"
#include "read/lines.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// A paragraph that shares no long word with that of another seed.
std::string own_paragraph(unsigned seed) {
  std::mt19937 random(seed);
  std::string text = "The";
  for (int word = 0; word < 40; ++word) {
    text += ' ';
    for (int letter = 0; letter < 7; ++letter) text += static_cast<char>('a' + random() % 26);
  }
  return text + '.';
}

std::vector<std::string> left_out_of(Document document, const Boilerplate& boilerplate = {{}, false}) {
  std::vector<std::string> passages;
  for (const LeftOut& passage : boilerplate.remove_from(document))
    passages.push_back(fmt::format("{}: {}", passage.reason, passage.text));
  return passages;
}

Document ending_in(const std::string& paragraph) {
  return {.text = own_paragraph(1) + "\n\n" + own_paragraph(2) + "\n\n" + paragraph};
}

TEST(Boilerplate, NoticesGoByTheirWording) {
  const std::pair<std::string, std::string> notices[] = {
      {"credit", "(Reporting by Jo Hara; Editing by Derek Lund)"},
      {"credit", "Jo Hara and Derek Lund contributed to this report."},
      {"credit", "Okafor leaves the hall. She had lost. (AP Photo/Jo Hara)"},
      {"byline", "By Jo Hara and Derek Lund"},
      {"byline", "Jo Hara is a reporter for the Post. She lives in Port Alder."},
      {"byline", "Follow Jo Hara on Twitter @johara"},
      {"appeal", "Sign up for our morning newsletter."},
      {"link", "Related: Okafor attacks her deputy"},
      {"furniture", "ADVERTISEMENT"}};
  for (const auto& [reason, text] : notices)
    EXPECT_THAT(left_out_of(ending_in(text)), ElementsAre(fmt::format("{}: {}", reason, text)));
}

TEST(Boilerplate, AnArticlesOwnWordsStay) {
  for (const char* text :
       {"“Sign up for our newsletter,” Okafor told voters.", "By Monday, Okafor had resigned.",
        "Lund contributed to her campaign.", "Copyright law has not kept up.", "THE NEXT STEP",
        "She asked for MORE than McDonald and McDonough had.", "More voters stayed home: most of them.",
        "He told Reuters."}) {
    EXPECT_THAT(left_out_of(ending_in(text)), IsEmpty()) << text;
  }
  EXPECT_THAT(left_out_of({.text = "OKAFOR ATTACKS HER DEPUTY OVER THE NEW BRIDGE"}), IsEmpty());
}

TEST(Boilerplate, CaptionsAndOtherHeadlinesGoByTheirPlaceAndNeighbours) {
  const std::string article =
      "Mayor Maya Okafor said on Monday that the new bridge would open in June, two years later than "
      "planned.\n\n"
      "The council had voted against the bridge twice, and Okafor blamed her deputy for the delay.\n\n"
      "Her deputy, Derek Lund, said that he had warned the council about the cost.\n\n";
  const std::string rest = "The council meets again in May, when Okafor will ask it for more money.";
  for (const std::string caption :
       {"Mayor Maya Okafor speaks to reporters outside the town hall in Port Alder on March 3, 2021.",
        "The bridge has stood unfinished for a year. Jo Hara/Getty Images"})
    EXPECT_THAT(left_out_of({.text = fmt::format("{}{}\n\n{}", article, caption, rest)}),
                ElementsAre("credit: " + caption));
  const std::string headline = "STORM CLOSES PORT AND SCHOOLS AS GOVERNOR HARA WARNS OF FLOODS";
  EXPECT_THAT(left_out_of({.text = article + headline + "\n\n" + rest}), ElementsAre("link: " + headline));
  EXPECT_THAT(left_out_of({.text = article + "A long wait\n\n" + rest}), IsEmpty());
}

TEST(Boilerplate, ProseThatIsNoArticleStays) {
  for (const char* text :
       {"Maya opened the door.\n\nNobody.\n\nThe rain went on.\n\n“Jo?”\n\nBy morning she had gone.",
        "Great place! The staff were kind and the soup was hot. I would come again.",
        "Dear Jo,\n\nI have sold the house. Write to me when you can.\n\nYour sister,\n\nMaya",
        "Maya Okafor is a professor of law. She was born in Port Alder, and studied there.",
        "Maya Okafor speaks to reporters. Derek Lund leaves the hall."})
    EXPECT_THAT(left_out_of({.text = text}), IsEmpty()) << text;
}

TEST(Boilerplate, ACardWithinASentenceBecomesSpaces) {
  for (const std::string card :
       {" Maya (May) McNairMcNair’s aides quit Lund slams McNair MORE", "Maya Jo McNairOn the trail MORE"}) {
    Document document{.text = "Mayor Maya McNair" + card + " (D) opened a café."};
    const CodePointSpan whole = OffsetIndex(document.text).code_points(span_of(document.text, document.text));
    EXPECT_THAT(left_out_of(document), ElementsAre("link: " + card));
    Boilerplate({}, false).remove_from(document);
    EXPECT_EQ(squeeze(document.text), "Mayor Maya McNair (D) opened a café.");
    EXPECT_EQ(OffsetIndex(document.text).code_points(span_of(document.text, document.text)), whole);
  }
}

// What goes from the first of some articles of one outlet, each of which has `shared` in it.
std::vector<std::string> left_out_with(const std::string& shared, bool at_end, unsigned articles = 6,
                                       bool are_copies = false) {
  std::vector<Document> documents;
  std::vector<ArticleSketch> sketches;
  for (unsigned at = 0; at < articles; ++at) {
    const unsigned seed = are_copies ? 0 : 2 * at;
    documents.push_back(
        {.text = fmt::format("{}\n\n{}\n\n{}", own_paragraph(seed), at_end ? own_paragraph(seed + 1) : shared,
                             at_end ? shared : own_paragraph(seed + 1)),
         .metadata = {{"outlet", "Post"}}});
    sketches.push_back(sketch_of(documents.back()));
  }
  const Boilerplate boilerplate({}, false, find_repeats(sketches));
  Document elsewhere = documents.front();
  elsewhere.metadata = {{"outlet", "Courier"}};
  EXPECT_THAT(left_out_of(elsewhere, boilerplate), IsEmpty());
  return left_out_of(documents.front(), boilerplate);
}

TEST(Boilerplate, WhatAnOutletRepeatsAcrossUnrelatedArticlesGoes) {
  const std::string notice = "Derek Lund founded this paper. Readers keep it free.";
  EXPECT_THAT(left_out_with(notice, true), ElementsAre("repeated: " + notice));
  EXPECT_THAT(left_out_with(notice, false), ElementsAre("repeated: " + notice));
  EXPECT_THAT(left_out_with(notice, true, 2), IsEmpty());
  EXPECT_THAT(left_out_with(notice, true, 6, true), IsEmpty());
}

TEST(Boilerplate, AMuchRepeatedQuotationStays) {
  for (const char* text : {"“We will build the bridge. Nobody can stop us.”",
                           "The bridge will be built, Okafor said.", "Lund has denied the charges."})
    EXPECT_THAT(left_out_with(text, true, 30), IsEmpty()) << text;
}

TEST(Boilerplate, APatternTakesItsSentenceEvenWhereTheRestIsKept) {
  EXPECT_THAT(left_out_of(ending_in("Maya won. Tickets are on sale. ADVERTISEMENT"),
                          {{"^x*$", "tickets? are"}, true}),
              ElementsAre("pattern: Tickets are on sale."));
  EXPECT_THROW(Boilerplate({"(open"}, false), InputError);
}

TEST(Boilerplate, EveryCharacterIsAnalysedOrListedAtItsOffset) {
  const std::vector<std::string> pieces = {"Zoë won. ",
                                           "\n\n",
                                           "\n",
                                           "ADVERTISEMENT",
                                           "Jo LundJo Ann LundLund’s day MORE ",
                                           "(Related: Zoë’s day) ",
                                           "Click here for 😀. ",
                                           "Related:",
                                           "“No.” "};
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    std::string original;
    for (std::size_t left = 1 + random() % 14; left > 0; --left) original += pieces[random() % pieces.size()];
    Document document{.text = original};
    std::string unaccounted = original;
    const OffsetIndex before(original);
    const auto account_for = [&](CodePointSpan span) {
      const ByteSpan bytes = before.bytes(span);
      std::fill(unaccounted.begin() + bytes.begin, unaccounted.begin() + bytes.end, ' ');
    };
    for (const LeftOut& passage : Boilerplate({}, false).remove_from(document)) {
      const ByteSpan now = OffsetIndex(document.text).bytes(passage.span);
      ASSERT_TRUE(before.bytes(passage.span).in(original) == passage.text ||
                  now.in(document.text) == passage.text)
          << original;
      account_for(passage.span);
    }
    for (const Passage& passage :
         document.passages.value_or(std::vector{Passage{span_of(document.text, document.text)}}))
      account_for(OffsetIndex(document.text).code_points(passage.span));
    ASSERT_EQ(trim(unaccounted), "") << original;
  }
}

}  // namespace
}  // namespace connote
