#include <gtest/gtest.h>

#include "connote/error.h"
#include "frames/word_vectors.h"
#include "model/model.h"
#include "scratch.h"

namespace connote {
namespace {

constexpr const char* kModels = CONNOTE_SOURCE_DIR "/models";

const Model& model() {
  static const Model kModel(kModels);
  return kModel;
}

Meaning second_word(const std::string& sentence) {
  return context_words(model(), {.text = sentence}).at(1).meaning;
}

Frame frame_of(const std::string& verb) {
  return FrameHeads(kModels).score(second_word("Maya " + verb + " the visitors."));
}

TEST(ShippedHeads, ScoreEverydayVerbsSensibly) {
  for (const char* verb : {"commanded", "arrested", "defeated"})
    EXPECT_GT(frame_of(verb).power.expected(), 0.4) << verb;
  for (const char* verb : {"feared", "obeyed", "needed"})
    EXPECT_LT(frame_of(verb).power.expected(), 0) << verb;
  for (const char* verb : {"attacked", "fought"}) EXPECT_GT(frame_of(verb).agency.expected(), 0.4) << verb;
  for (const char* verb : {"awaited", "needed"}) EXPECT_LT(frame_of(verb).agency.expected(), 0.1) << verb;
  for (const char* verb : {"helped", "rescued"})
    EXPECT_GT(frame_of(verb).sentiment_agent.expected(), 0.4) << verb;
  for (const char* verb : {"murdered", "cheated"})
    EXPECT_LT(frame_of(verb).sentiment_agent.expected(), -0.3) << verb;
  EXPECT_GT(frame_of("praised").sentiment_theme.expected(),
            frame_of("blamed").sentiment_theme.expected() + 0.5);
}

TEST(ShippedHeads, RateOnlyTheLexiconsPairs) {
  const FrameHeads heads(kModels);
  EXPECT_TRUE(heads.rates("apologize", "to"));
  EXPECT_TRUE(heads.rates("sidle up", "to"));
  EXPECT_FALSE(heads.rates("walk", "with"));
}

TEST(ShippedHeads, OrderWordsByAffect) {
  const NormHeads heads(kModels);
  const auto affect = [&](const std::string& word) {
    return heads.score(second_word("The " + word + " came."));
  };
  EXPECT_GT(affect("joy")[0], affect("misery")[0] + 2);
  EXPECT_GT(affect("explosion")[1], affect("nap")[1]);
  EXPECT_GT(affect("victory")[2], affect("illness")[2] + 1);
}

TEST(ShippedHeads, AreWrittenAsTheyAreRead) {
  EXPECT_EQ(FrameHeads(kModels).json(), file_content(std::filesystem::path(kModels) / FrameHeads::kFileName));
}

TEST(ShippedHeads, RefuseADamagedFileOrAnotherWidth) {
  const Scratch scratch;
  EXPECT_THROW(FrameHeads{scratch.path()}, InputError);
  scratch.write(FrameHeads::kFileName, FrameHeads(kModels).json().substr(0, 500));
  EXPECT_THROW(FrameHeads{scratch.path()}, InputError);
  EXPECT_THROW(FrameHeads(kModels).score(Meaning(3)), InputError);
}

TEST(WordVectors, CountVerbsWithTheirParticlesAndPrepositions) {
  WordVectors vectors(model(), {"give", "give up", "point at", "walk", "defenestrate"}, {"hope", "walk"}, 1);
  vectors.add(std::vector<Document>{{.text = "Derek gave up. She gives him a book. He pointed at the door."},
                                    {.text = "Ingrid Hope gave money. They took two walks."}});
  EXPECT_EQ(vectors.verb("give").in_corpus(), 2U);
  EXPECT_EQ(vectors.verb("give").sample().size(), 1U);
  EXPECT_EQ(vectors.verb("give up").in_corpus(), 1U);
  EXPECT_EQ(vectors.verb("point at").in_corpus(), 1U);
  EXPECT_EQ(vectors.verb("walk").in_corpus(), 0U);
  EXPECT_EQ(vectors.word("walk").in_corpus(), 1U);
  EXPECT_EQ(vectors.word("hope").in_corpus(), 0U);
  EXPECT_EQ(vectors.verb("defenestrate").mean().size(), model().meaning_size());
}

TEST(WordVectors, LemmatiseEntriesButLeaveLemmasAlone) {
  EXPECT_EQ(lemma_of_entry(model(), "bows to"), "bow to");
  EXPECT_EQ(lemma_of_entry(model(), "denied"), "deny");
  for (const char* lemma : {"focus", "kiss", "need", "found", "wring"})
    EXPECT_EQ(lemma_of_entry(model(), lemma), lemma);
}

}  // namespace
}  // namespace connote
