#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "stats/estimate.h"

namespace connote {

// How often a class is the right one, is predicted, and is both.
struct ClassCounts {
  double actual = 0;
  double predicted = 0;
  double right = 0;

  // NaN for a class that is neither actual nor predicted.
  double f1() const { return 2 * right / (actual + predicted); }
};

ClassCounts sum_of(std::span<const ClassCounts> classes);
// Over the classes that are actual or predicted. NaN if there are none.
double macro_f1(std::span<const ClassCounts> classes);

// One prediction of a class, from 0 up.
struct Prediction {
  std::size_t actual = 0;
  std::size_t predicted = 0;
  // What it is about, from 0 up. Predictions about one unit are resampled together.
  std::size_t unit = 0;
  std::optional<std::size_t> other_unit;  // Set if it compares two.
  std::size_t split = 0;                  // Scores are taken within each split and then averaged.
};

// Both are shares from 0 to 1, and NaN without predictions.
struct ClassificationScores {
  double accuracy = 0;
  double macro_f1 = 0;
};

ClassificationScores classification_scores(std::span<const Prediction> predictions);

struct ClassificationIntervals {
  Interval accuracy;
  Interval macro_f1;
};

// Percentile intervals from a seeded bootstrap of the units. Unset below kMinClusters of them.
std::optional<ClassificationIntervals> classification_intervals(std::span<const Prediction> predictions);

}  // namespace connote
