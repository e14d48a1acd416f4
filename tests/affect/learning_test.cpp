#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "affect/folds.h"
#include "affect/measures.h"
#include "affect/recogniser.h"
#include "stats/positions.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::FloatNear;

Matrix matrix(const std::vector<std::vector<float>>& rows) {
  Matrix result(rows.size(), rows[0].size());
  for (std::size_t row = 0; row < rows.size(); ++row) std::ranges::copy(rows[row], result.row(row).begin());
  return result;
}

// At the optimum, each weight is its strength times the sum of its feature times the residuals.
TEST(Solver, ReachesTheOptimumOfEachLoss) {
  constexpr std::size_t kTexts = 80;
  constexpr std::size_t kOutputs = 9;
  Random random(5);
  TextDesign design{
      6, std::vector<std::vector<FeatureValue>>(kTexts), {Matrix(kTexts, 3), Matrix(kTexts, 0)}};
  Matrix targets(kTexts, kOutputs);
  for (std::size_t text = 0; text < kTexts; ++text) {
    design.sparse[text] = {{static_cast<std::uint32_t>(random.below(6)), 0.7F}};
    for (float& value : design.dense[0].row(text)) value = static_cast<float>(random.uniform() - 0.5);
    targets(text, design.sparse[text][0].feature + random.below(4)) = 1;
  }
  for (const AffectTask task : {AffectTask::single_label, AffectTask::multi_label, AffectTask::numeric}) {
    Solver solver(design, targets, task);
    solver.fit({10, 10, 1}, 1e-2);
    solver.fit({2, 0.5, 1}, 0);
    const Weights weights = solver.weights();
    Matrix predicted = weights.scores(design);
    Matrix sparse(6, kOutputs);
    Matrix dense(kOutputs, 3);
    for (std::size_t text = 0; text < kTexts; ++text) {
      activate(task, predicted.row(text));
      for (std::size_t output = 0; output < kOutputs; ++output) {
        const float residual = targets(text, output) - predicted(text, output);
        sparse(design.sparse[text][0].feature, output) += 2 * 0.7F * residual;
        for (std::size_t at = 0; at < 3; ++at)
          dense(output, at) += 0.5F * design.dense[0](text, at) * residual;
      }
    }
    for (std::size_t output = 0; output < kOutputs; ++output) {
      for (std::size_t at = 0; at < 6; ++at)
        EXPECT_NEAR(weights.sparse(at, output), sparse(at, output), 5e-3);
      for (std::size_t at = 0; at < 3; ++at)
        EXPECT_NEAR(weights.dense[0](output, at), dense(output, at), 5e-3);
    }
  }
}

TEST(Ngrams, AreWeightedAsByScikitLearn) {
  const RawFeatures raw = FeatureReader({.longest_ngram = 2}, "")
                              .read(std::vector<std::string>{"Good good film", "bad film", "unseen"});
  const std::vector<std::size_t> texts = {0, 1};
  const FeatureSpace space = FeatureSpace::learn(raw, texts, Matrix(2, 1), AffectTask::numeric, {});
  EXPECT_THAT(space.ngrams[0].names(),
              ElementsAre("film", "bad", "bad film", "good", "good film", "good good"));
  // TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True), in half of the block's squared length.
  const TextDesign design = space.design(raw, first_positions(3));
  std::vector<float> values;
  for (const FeatureValue& term : design.sparse[0]) values.push_back(term.value * std::sqrt(2.0F));
  EXPECT_THAT(values, testing::Pointwise(FloatNear(1e-5), {0.306953F, 0.730444F, 0.431412F, 0.431412F}));
  EXPECT_THAT(design.sparse[2], testing::IsEmpty());
}

TEST(Ngrams, ArePrunedByFrequencyOrPmiWithinTheGivenTexts) {
  NgramCounts counts;
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{{"the", "joy", "once"},
                                                                                     {"the", "joy"},
                                                                                     {"the", "a"},
                                                                                     {"the", "a"},
                                                                                     {"the"},
                                                                                     {"once", "a", "joy"}}) {
    counts.add_words(words, 1);
  }
  const Matrix targets = matrix({{1, 0}, {1, 0}, {0, 1}, {0, 1}, {0, 1}});
  const auto kept = [&](std::size_t most, Pruning prune) {
    return choose_ngrams(counts, first_positions(5), targets, AffectTask::single_label,
                         {.min_count = 2, .max_ngrams = most, .prune = prune})
        .names();
  };
  EXPECT_THAT(kept(9, Pruning::frequency), ElementsAre("the", "a", "joy"));
  EXPECT_THAT(kept(1, Pruning::frequency), ElementsAre("the"));
  EXPECT_THAT(kept(2, Pruning::pmi), ElementsAre("joy", "a"));
}

TEST(Ngrams, WeighMoreTheBetterTheyTellLabelsApart) {
  NgramCounts counts;
  counts.add_words(std::vector<std::string>{"a", "joy"}, 1);
  counts.add_words(std::vector<std::string>{"a", "woe"}, 1);
  const NgramFeatures features =
      choose_ngrams(counts, first_positions(2), matrix({{1, 0}, {0, 1}}), AffectTask::single_label, {});
  // "joy" has the probabilities 2/5 and 1/5.
  EXPECT_NEAR(features.factors()[*features.find("joy")], (1 + std::log(1.5)) * std::sqrt(std::log(2) / 2),
              1e-6);
  EXPECT_NEAR(features.factors()[*features.find("a")], 0.1, 1e-6);
}

TEST(Ngrams, OfCharactersKeepLettersWhole) {
  NgramCounts counts;
  counts.add_characters(std::vector<std::string>{"né"});
  ASSERT_EQ(counts.size(), 3);
  EXPECT_THAT((std::array{counts.name(0), counts.name(1), counts.name(2)}),
              ElementsAre(" né", "né ", " né "));
}

TEST(Folds, HoldEachTextOutOnceAndEachGroupWhole) {
  Random random(2);
  LabelledTexts labelled{.targets = {200, 2}};
  for (std::size_t text = 0; text < 200; ++text) {
    labelled.targets(text, random.below(2)) = 1;
    labelled.groups.push_back(random.below(60));
  }
  std::multiset<std::size_t> held_out;
  for (const Fold& fold : make_folds(labelled, first_positions(200), 5, 0)) {
    EXPECT_NEAR(fold.held_out.size(), 40, 2);
    std::set<std::size_t> groups;
    for (const std::size_t text : fold.held_out) groups.insert(labelled.groups[*held_out.insert(text)]);
    for (const std::size_t text : fold.training) EXPECT_FALSE(groups.contains(labelled.groups[text]));
  }
  EXPECT_TRUE(std::ranges::equal(held_out, first_positions(200)));
}

std::map<std::string, double> values_of(AffectTask task, const Matrix& actual, const Matrix& predicted) {
  std::vector<std::string> names = {"a", "b", "c"};
  names.resize(actual.columns());
  const LabelledTexts labelled{.scheme = {task, names},
                               .texts = std::vector<std::string>(actual.rows()),
                               .targets = actual,
                               .groups = first_positions(actual.rows())};
  std::map<std::string, double> values;
  for (const AffectMeasure& row : measure(labelled, predicted, predicted))
    values[row.label + std::string(row.name)] = row.figure.value;
  return values;
}

TEST(Measures, OfLabelsFollowTheirDefinitions) {
  auto values = values_of(AffectTask::multi_label, matrix({{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {1, 0, 0}}),
                          matrix({{1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}));
  EXPECT_DOUBLE_EQ(values["accuracy"], 0.5);
  EXPECT_DOUBLE_EQ(values["aprecision"], 1);
  EXPECT_DOUBLE_EQ(values["arecall"], 2.0 / 3);
  EXPECT_DOUBLE_EQ(values["macro_f1"], (0.8 + 2.0 / 3 + 0) / 3);
  EXPECT_DOUBLE_EQ(values["micro_f1"], 6.0 / 9);
}

TEST(Measures, OfNumbersFollowTheirDefinitions) {
  auto values = values_of(AffectTask::numeric, matrix({{1}, {2}, {3}, {6}}), matrix({{2}, {2}, {4}, {4}}));
  EXPECT_NEAR(values["apearson_r"], 6 / std::sqrt(14 * 4), 1e-12);
  EXPECT_NEAR(values["ar_squared"], 1 - 6.0 / 14, 1e-12);
  EXPECT_NEAR(values["armse"], std::sqrt(1.5), 1e-12);
  EXPECT_NEAR(values["amae"], 1, 1e-12);
}

}  // namespace
}  // namespace connote
