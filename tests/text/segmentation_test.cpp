#include "text/segmentation.h"

#include <gmock/gmock.h>

#include <array>
#include <random>
#include <string>

namespace connote {
namespace {

// Words joined by spaces, sentences by " | " and paragraphs by " || ".
std::string show(std::string_view text) {
  const Segmentation segmentation = segment(text);
  std::string shown;
  for (const Sentence& sentence : segmentation.sentences) {
    if (!shown.empty()) shown += sentence.starts_paragraph ? " ||" : " |";
    for (auto word = sentence.words.begin; word < sentence.words.end; ++word) {
      shown += (shown.empty() ? "" : " ") + std::string(segmentation.words[word].in(text));
    }
  }
  return shown;
}

TEST(Segmentation, SplitsCliticsWithEitherApostrophe) {
  EXPECT_EQ(show("O’Neill didn’t, can't and cannot pay Tina's fee"),
            "O’Neill did n’t , ca n't and can not pay Tina 's fee");
}

TEST(Segmentation, KeepsNumbersAddressesAndPrefixesWhole) {
  EXPECT_EQ(show("AT&T's well-known co-founder paid $1,200.50 at 9:30 (https://example.org/a?b=1) #MeToo"),
            "AT&T 's well - known co-founder paid $ 1,200.50 at 9:30 ( https://example.org/a?b=1 ) #MeToo");
}

TEST(Segmentation, ReadsPastAbbreviations) {
  EXPECT_EQ(show("Sen. Ann B. Lowell left the U.S. Senate. Mr. Park left the U.S. He wept."),
            "Sen. Ann B. Lowell left the U.S. Senate . | Mr. Park left the U.S. | He wept .");
}

TEST(Segmentation, KeepsAQuestionWithWhoAskedIt) {
  EXPECT_EQ(show("“Why?” Mary Olsen asked. \"Go!\" John left. \"No,\" she said."),
            "“ Why ? ” Mary Olsen asked . | \" Go ! \" | John left . | \" No , \" she said .");
}

TEST(Segmentation, TellsWrappedLinesFromParagraphs) {
  EXPECT_EQ(show("A title\r\nThe minister went to see her friend\r\nMary at noon.\r\n\r\nShe left"),
            "A title || The minister went to see her friend Mary at noon . || She left");
}

TEST(Segmentation, CoversEveryVisibleCharacterOnceAndOffsetsRoundTrip) {
  constexpr std::array<std::string_view, 22> kAtoms = {"a",   "B", " ",  " ",  "\n",   ".",  "’", "'",
                                                       "n't", "é", "😀", "-",  "1",    ",",  "“", "?",
                                                       "Mr",  "s", "*",  "中", "www.", "://"};
  std::mt19937 random(7);
  for (int round = 0; round < 500; ++round) {
    std::string text;
    for (auto count = random() % 80; count > 0; --count) text += kAtoms[random() % kAtoms.size()];
    const Segmentation segmentation = segment(text);
    const OffsetIndex offsets(text);
    std::string joined;
    std::uint32_t next = 0;
    for (const Sentence& sentence : segmentation.sentences) {
      for (auto word = sentence.words.begin; word < sentence.words.end; ++word) {
        ASSERT_EQ(word, next++);
        const ByteSpan span = segmentation.words[word];
        ASSERT_LT(span.begin, span.end) << text;
        ASSERT_EQ(offsets.bytes(offsets.code_points(span)), span) << text;
        joined += span.in(text);
      }
    }
    std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
    ASSERT_EQ(joined, text);
  }
}

TEST(Offsets, CountCodePoints) {
  EXPECT_EQ(OffsetIndex("😀 Zoë ran").code_points({10, 13}), (CodePointSpan{6, 9}));
}

}  // namespace
}  // namespace connote
