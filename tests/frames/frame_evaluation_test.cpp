#include "frames/frame_evaluation.h"

#include <gtest/gtest.h>

#include <set>

namespace connote {
namespace {

// The first number of a vector tells its sign, and one verb in ten is negative.
LabelledVerbs separable_verbs(float scale) {
  Random random(1);
  LabelledVerbs verbs;
  for (int at = 0; at < 90; ++at) {
    const Sign sign = at % 10 == 0 ? Sign::negative : at % 2 == 0 ? Sign::neutral : Sign::positive;
    const auto noise = [&] { return static_cast<float>(random.uniform() / 10); };
    verbs.push_back(
        {std::to_string(at), sign, {scale * (7 + static_cast<float>(sign) + noise()), scale * noise()}});
  }
  return verbs;
}

PolarityFitter fitter() {
  const LinearHead first{{1, 0}, 5};
  return PolarityFitter(NormHeads({first, first, first}));
}

TEST(PolarityFitter, FindsARareClassWhateverTheScaleOfTheVectors) {
  for (const float scale : {0.01F, 100.0F}) {
    const LabelledVerbs verbs = separable_verbs(scale);
    const PolarityFitter::Settings settings = fitter().choose(deal(verbs, 3, 0));
    EXPECT_EQ(settings.macro_f1, 1);
    const PolarityHead head = fitter().fit(verbs, settings);
    for (const LabelledVerb& verb : verbs) EXPECT_EQ(head(verb.meaning).likeliest(), verb.sign);
  }
}

TEST(SeededThirds, PartTheVerbsDifferentlyEachTime) {
  std::set<std::string> first_tested;
  for (const VerbSplit& split : seeded_thirds(separable_verbs(1))) {
    std::set<std::string> lemmas;
    for (const LabelledVerbs* third : {&split.train, &split.dev, &split.test}) {
      EXPECT_EQ(third->size(), 30U);
      for (const LabelledVerb& verb : *third) lemmas.insert(verb.lemma);
    }
    EXPECT_EQ(lemmas.size(), 90U);
    first_tested.insert(split.test[0].lemma);
  }
  EXPECT_GT(first_tested.size(), 5U);
}

TEST(HeldOutSentences, RewardContextWhereItChangesTheRating) {
  const LabelledVerbs verbs = separable_verbs(1);
  const VerbSplit split{{verbs.begin(), verbs.begin() + 30},
                        {verbs.begin() + 30, verbs.begin() + 60},
                        {verbs.begin() + 60, verbs.end()}};
  std::vector<RatedSentence> sentences;
  for (std::size_t at = 0; at < verbs.size(); ++at) {
    for (const LabelledVerb& use : {verbs[at], verbs[at ^ 1]}) {
      sentences.push_back({verbs[at].lemma, use.meaning, {{FrameDimension::sentiment_agent, use.sign}}});
    }
  }
  const std::vector<Trial> trials =
      held_out_sentences(fitter(), FrameDimension::sentiment_agent, split, sentences);
  ASSERT_EQ(trials.size(), 3U);
  EXPECT_EQ(trials[0].predictions.size(), 60U);
  EXPECT_EQ(classification_scores(trials[0].predictions).accuracy, 0.5);
  EXPECT_EQ(classification_scores(trials[1].predictions).accuracy, 1);
  EXPECT_EQ(classification_scores(trials[2].predictions).accuracy, 1);
  EXPECT_TRUE(held_out_sentences(fitter(), FrameDimension::sentiment_theme, split, sentences).empty());
}

TEST(RankedPairs, CompareWithinAStepAndSkipEqualRatings) {
  const std::vector<std::vector<RankedEntity>> steps = {
      {{0, 7, 0.9, 0.5, 1}, {1, 4, 0.1, 0.5, 5}, {2, 4, 0.2, 0.1, 9}}, {{3, 1, 0, 0, 0}}};
  const std::vector<Trial> trials = ranked_pairs(steps);
  EXPECT_EQ(trials[0].predictions.size(), 2U);
  EXPECT_EQ(classification_scores(trials[0].predictions).accuracy, 1);
  EXPECT_EQ(classification_scores(trials[1].predictions).accuracy, 0.5);
  EXPECT_EQ(classification_scores(trials[2].predictions).accuracy, 0);
}

}  // namespace
}  // namespace connote
