#include "stats/classification.h"

#include <gtest/gtest.h>

namespace connote {
namespace {

TEST(Classification, ScoresAMajorityGuessAsFieldEtAlDo) {
  std::vector<Prediction> predictions(398, {2, 2});
  predictions.insert(predictions.end(), 103, {1, 2});
  predictions.insert(predictions.end(), 70, {0, 2});
  const ClassificationScores scores = classification_scores(predictions);
  EXPECT_NEAR(scores.accuracy, 0.697, 0.001);
  EXPECT_NEAR(scores.macro_f1, 0.274, 0.001);
  EXPECT_FALSE(classification_intervals(predictions));
}

TEST(Classification, AveragesSplitsRatherThanPoolingThem) {
  const std::vector<Prediction> predictions = {
      {0, 0}, {0, 0}, {0, 0}, {.actual = 0, .predicted = 1, .split = 2}};
  EXPECT_DOUBLE_EQ(classification_scores(predictions).accuracy, 0.5);
}

TEST(Classification, IntervalsDoNotNarrowWhenUnitsRepeat) {
  for (const std::size_t repeats : {1, 3}) {
    std::vector<Prediction> predictions(100 * repeats);
    for (std::size_t at = 0; at < predictions.size(); ++at) predictions[at] = {0, at % 2, at % 100};
    const Interval accuracy = classification_intervals(predictions)->accuracy;
    EXPECT_NEAR(accuracy.low, 0.4, 0.015);
    EXPECT_NEAR(accuracy.high, 0.6, 0.015);
  }
}

}  // namespace
}  // namespace connote
