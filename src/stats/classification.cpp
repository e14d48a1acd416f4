#include "stats/classification.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "stats/bootstrap.h"
#include "stats/random.h"

namespace connote {
namespace {

constexpr std::size_t kResamples = 2000;

struct ClassCounts {
  double actual = 0;
  double predicted = 0;
  double right = 0;
};

template <typename Item>
Item& grown_to(std::vector<Item>& items, std::size_t at) {
  items.resize(std::max(items.size(), at + 1));
  return items[at];
}

template <typename WeightOf>
ClassificationScores weighted_scores(std::span<const Prediction> predictions, WeightOf weight_of) {
  std::vector<std::vector<ClassCounts>> splits;
  for (const Prediction& prediction : predictions) {
    const double weight = weight_of(prediction);
    std::vector<ClassCounts>& classes = grown_to(splits, prediction.split);
    grown_to(classes, prediction.actual).actual += weight;
    grown_to(classes, prediction.predicted).predicted += weight;
    if (prediction.actual == prediction.predicted) classes[prediction.actual].right += weight;
  }
  ClassificationScores sums;
  double scored = 0;
  for (const std::vector<ClassCounts>& classes : splits) {
    ClassCounts all;
    double f1 = 0;
    double present = 0;
    for (const ClassCounts& counts : classes) {
      if (counts.actual + counts.predicted == 0) continue;
      all.actual += counts.actual;
      all.right += counts.right;
      f1 += 2 * counts.right / (counts.actual + counts.predicted);
      ++present;
    }
    if (present == 0) continue;
    sums.accuracy += all.right / all.actual;
    sums.macro_f1 += f1 / present;
    ++scored;
  }
  return {sums.accuracy / scored, sums.macro_f1 / scored};
}

}  // namespace

ClassificationScores classification_scores(std::span<const Prediction> predictions) {
  return weighted_scores(predictions, [](const Prediction&) { return 1; });
}

std::optional<ClassificationIntervals> classification_intervals(std::span<const Prediction> predictions) {
  std::set<std::size_t> distinct;
  for (const Prediction& prediction : predictions) {
    distinct.insert({prediction.unit, prediction.other_unit.value_or(prediction.unit)});
  }
  if (distinct.size() < kMinClusters) return std::nullopt;
  const std::vector<std::size_t> units(distinct.begin(), distinct.end());
  Random random(0);
  std::vector<double> accuracies;
  std::vector<double> f1s;
  while (accuracies.size() < kResamples) {
    std::vector<double> draws(units.back() + 1);
    for (std::size_t draw = 0; draw < units.size(); ++draw) ++draws[units[random.below(units.size())]];
    const ClassificationScores scores = weighted_scores(predictions, [&](const Prediction& prediction) {
      return draws[prediction.unit] * (prediction.other_unit ? draws[*prediction.other_unit] : 1);
    });
    if (std::isnan(scores.accuracy)) continue;  // No pair had both of its units drawn.
    accuracies.push_back(scores.accuracy);
    f1s.push_back(scores.macro_f1);
  }
  return ClassificationIntervals{*middle_95(std::move(accuracies)), *middle_95(std::move(f1s))};
}

}  // namespace connote
