#include <gtest/gtest.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <array>
#include <random>

#include "annotate/annotator.h"

namespace connote {
namespace {

std::string jumble(std::mt19937& random, std::size_t most_atoms) {
  constexpr std::array<std::string_view, 46> kAtoms = {"Lucy ",
                                                       "Marsh ",
                                                       "Mr. ",
                                                       "Pike",
                                                       "Jr.",
                                                       " said ",
                                                       "asked ",
                                                       "she ",
                                                       "him ",
                                                       "I ",
                                                       "you ",
                                                       "they ",
                                                       "and ",
                                                       "the ",
                                                       "FBI ",
                                                       "“",
                                                       "”",
                                                       "\"",
                                                       "‘",
                                                       "’",
                                                       "'s ",
                                                       ", ",
                                                       ". ",
                                                       "? ",
                                                       ": ",
                                                       "\n",
                                                       "\n\n",
                                                       "-",
                                                       "(",
                                                       "😀",
                                                       "Zoë ",
                                                       "#2 ",
                                                       "President ",
                                                       "de ",
                                                       "not ",
                                                       "hit ",
                                                       "by ",
                                                       "woman ",
                                                       "according to ",
                                                       "OWEN: ",
                                                       "\n\n—",
                                                       "— ",
                                                       "(@pike)",
                                                       " 2019 ",
                                                       "\n\nPIKE: ",
                                                       "\n\nLucy Marsh\n\n"};
  std::string text;
  for (auto count = random() % most_atoms; count > 0; --count) text += kAtoms[random() % kAtoms.size()];
  return text;
}

void expect_consistent(const Annotation& annotation, const std::string& text) {
  const auto in_a_sentence = [&](ByteSpan span) {
    return span.begin < span.end &&
           std::ranges::any_of(
               annotation.sentences, [&](ByteSpan sentence) { return sentence.contains(span); });
  };
  std::vector<std::uint32_t> mentions(annotation.entities.size());
  for (const Mention& mention : annotation.mentions) {
    EXPECT_TRUE(in_a_sentence(mention.span) && mention.span.contains(mention.head)) << text;
    ++mentions.at(static_cast<std::size_t>(mention.entity));
  }
  for (std::size_t id = 0; id < mentions.size(); ++id) {
    EXPECT_EQ(annotation.entities[id].mentions, mentions[id]) << text;
    EXPECT_NE(annotation.entities[id].name, "") << text;
  }
  for (const Event& event : annotation.events) {
    EXPECT_TRUE(in_a_sentence(event.verb)) << text;
    EXPECT_LT(static_cast<std::size_t>(event.mention), annotation.mentions.size()) << text;
  }
  std::uint32_t quoted_until = 0;
  for (const Quote& quote : annotation.quotes) {
    EXPECT_TRUE(quoted_until <= quote.span.begin && quote.span.end <= text.size()) << text;
    quoted_until = quote.span.end;
  }
}

TEST(Annotator, GivesConsistentSpansAndIdsForAnyJumbleOfWords) {
  const Annotator annotator(CONNOTE_SOURCE_DIR "/models");
  std::mt19937 random(11);
  for (int round = 0; round < 600; ++round) {
    const Document document{.text = jumble(random, round % 2 ? 8 : 90),
                            .kind = static_cast<DocumentKind>(round % 3),
                            .cast = {"LUCY", "PIKE #2"}};
    expect_consistent(annotator.annotate(document), document.text);
  }
}

TEST(Annotator, GivesOneLongDocumentTheSameResultOnAnyNumberOfThreads) {
  const Annotator annotator(CONNOTE_SOURCE_DIR "/models");
  std::mt19937 random(12);
  Document document;
  while (document.text.size() < 20000) document.text += jumble(random, 50);
  const auto outcome = [&](int threads) {
    std::vector<std::tuple<std::uint32_t, LocalEntityId, float>> rows;
    const Annotation annotation =
        tbb::task_arena(threads).execute([&] { return annotator.annotate(document); });
    rows.reserve(annotation.mentions.size());
    for (const Mention& mention : annotation.mentions)
      rows.emplace_back(mention.head.begin, mention.entity, mention.sentiment.expected());
    return rows;
  };
  EXPECT_EQ(outcome(1), outcome(2));
}

}  // namespace
}  // namespace connote
