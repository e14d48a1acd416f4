#include "lexicon/head_fitting.h"

#include <algorithm>
#include <cmath>

#include "model/kernels.h"
#include "stats/classification.h"
#include "stats/logistic.h"
#include "stats/moments.h"
#include "stats/random.h"
#include "stats/ridge.h"

namespace connote {
namespace {

// Penalties are for features whose mean variance is one.
constexpr std::array kPolarityPenalties = {100.0, 300.0, 1000.0};
constexpr std::array kRatingPenalties = {1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4};
constexpr std::array kBalances = {0.6, 0.75, 0.9};
// An affect score varies this many times more than a feature does.
constexpr double kAffectSpread = 4;

// The root of the mean variance of some columns, or one if they are constant.
double spread(const FeatureRows& rows, std::size_t first, std::size_t count) {
  const auto size = static_cast<double>(rows.size());
  double squares = 0;
  for (std::size_t column = first; column < first + count; ++column) {
    double mean = 0;
    for (const auto& row : rows) mean += row[column] / size;
    for (const auto& row : rows) squares += (row[column] - mean) * (row[column] - mean);
  }
  return squares > 1e-20 ? std::sqrt(squares / size / static_cast<double>(count)) : 1;
}

LinearHead head_of(std::span<const double> weights, double intercept) {
  return {{weights.begin(), weights.end()}, static_cast<float>(intercept)};
}

double correlation(std::span<const double> left, std::span<const double> right) {
  PairedMoments moments;
  for (std::size_t at = 0; at < left.size(); ++at) moments.add(left[at], right[at]);
  return moments.correlation();
}

}  // namespace

std::vector<LabelledVerbs> deal(LabelledVerbs verbs, std::size_t parts, std::uint64_t seed) {
  Random(seed).shuffle(verbs);
  std::vector<LabelledVerbs> dealt(parts);
  for (std::size_t at = 0; at < verbs.size(); ++at) dealt[at % parts].push_back(std::move(verbs[at]));
  return dealt;
}

PolarityFitter::Settings PolarityFitter::choose(std::span<const LabelledVerbs> folds) const {
  std::vector<LabelledVerbs> others(folds.size());
  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    for (std::size_t other = 0; other < folds.size(); ++other) {
      if (other != fold) std::ranges::copy(folds[other], std::back_inserter(others[fold]));
    }
  }
  Settings best{.macro_f1 = -1};
  for (const double penalty : kPolarityPenalties) {
    for (const double balance : kBalances) {
      std::vector<Prediction> predictions;
      for (std::size_t fold = 0; fold < folds.size(); ++fold) {
        const PolarityHead head = fit(others[fold], {penalty, balance});
        for (const LabelledVerb& verb : folds[fold]) {
          predictions.push_back({class_of(verb.sign), class_of(head(verb.meaning).likeliest())});
        }
      }
      const double macro_f1 = classification_scores(predictions).macro_f1;
      if (macro_f1 > best.macro_f1) best = {penalty, balance, macro_f1};
    }
  }
  return best;
}

PolarityHead PolarityFitter::fit(const LabelledVerbs& verbs, const Settings& settings) const {
  FeatureRows rows;
  std::vector<std::size_t> classes;
  std::array<double, 3> weights{};
  for (const LabelledVerb& verb : verbs) {
    std::vector<double>& row = rows.emplace_back(verb.meaning.begin(), verb.meaning.end());
    std::ranges::copy(affect_.score(verb.meaning), std::back_inserter(row));
    ++weights.at(classes.emplace_back(class_of(verb.sign)));
  }
  for (double& weight : weights) {
    weight = std::pow(static_cast<double>(verbs.size()) / 3 / std::max(weight, 1.0), settings.balance);
  }
  const std::size_t width = verbs.at(0).meaning.size();
  const double unit = spread(rows, 0, width);
  Affect gains;
  for (std::size_t at = 0; at < gains.size(); ++at) {
    gains[at] = static_cast<float>(kAffectSpread * unit / spread(rows, width + at, 1));
    for (auto& row : rows) row[width + at] *= gains[at];
  }
  // Affect scores are linear in the vector, so their terms fold into its weights.
  std::vector<LinearHead> heads;
  for (const LinearFit& line : fit_logistic(rows, classes, weights, settings.penalty * unit * unit)) {
    LinearHead& head = heads.emplace_back(head_of(std::span(line.weights).first(width), line.intercept));
    for (std::size_t at = 0; at < gains.size(); ++at) {
      const float factor = gains[at] * static_cast<float>(line.weights[width + at]);
      add_scaled(head.weights, affect_.heads()[at].weights, factor);
      head.bias += factor * affect_.heads()[at].bias;
    }
  }
  return {heads[class_of(Sign::negative)], heads[class_of(Sign::neutral)], heads[class_of(Sign::positive)]};
}

RatingFit fit_ratings(std::span<const Meaning> meanings, std::span<const double> ratings) {
  FeatureRows rows;
  for (const Meaning& meaning : meanings) rows.emplace_back(meaning.begin(), meaning.end());
  const double unit = spread(rows, 0, rows.at(0).size());
  std::array penalties = kRatingPenalties;
  for (double& penalty : penalties) penalty *= unit * unit;
  const RidgeFit fit = fit_ridge(rows, ratings, penalties);
  return {head_of(fit.line.weights, fit.line.intercept), correlation(ratings, fit.left_out)};
}

}  // namespace connote
