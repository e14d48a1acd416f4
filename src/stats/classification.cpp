#include "stats/classification.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "stats/bootstrap.h"

namespace connote {
namespace {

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
    const ClassCounts all = sum_of(classes);
    if (all.actual == 0) continue;
    sums.accuracy += all.right / all.actual;
    sums.macro_f1 += macro_f1(classes);
    ++scored;
  }
  return {sums.accuracy / scored, sums.macro_f1 / scored};
}

}  // namespace

ClassCounts sum_of(std::span<const ClassCounts> classes) {
  ClassCounts all;
  for (const ClassCounts& one : classes)
    all = {all.actual + one.actual, all.predicted + one.predicted, all.right + one.right};
  return all;
}

double macro_f1(std::span<const ClassCounts> classes) {
  double sum = 0;
  double present = 0;
  for (const ClassCounts& counts : classes) {
    if (std::isnan(counts.f1())) continue;
    sum += counts.f1();
    ++present;
  }
  return sum / present;
}

ClassificationScores classification_scores(std::span<const Prediction> predictions) {
  return weighted_scores(predictions, [](const Prediction&) { return 1; });
}

std::optional<ClassificationIntervals> classification_intervals(std::span<const Prediction> predictions) {
  constexpr std::size_t kUnused = SIZE_MAX;
  std::vector<std::size_t> places;  // Of each unit among those that some prediction is about.
  std::size_t units = 0;
  for (const Prediction& prediction : predictions) {
    for (const std::size_t unit : {prediction.unit, prediction.other_unit.value_or(prediction.unit)}) {
      places.resize(std::max(places.size(), unit + 1), kUnused);
      if (places[unit] == kUnused) places[unit] = units++;
    }
  }
  const std::vector<Resampled> figures = bootstrap(units, [&](std::span<const double> draws) {
    const ClassificationScores scores = weighted_scores(predictions, [&](const Prediction& prediction) {
      return draws[places[prediction.unit]] *
             (prediction.other_unit ? draws[places[*prediction.other_unit]] : 1);
    });
    return std::vector{scores.accuracy, scores.macro_f1};
  });
  if (!figures[0].interval || !figures[1].interval) return std::nullopt;
  return ClassificationIntervals{*figures[0].interval, *figures[1].interval};
}

}  // namespace connote
