#include <gtest/gtest.h>

#include <cmath>

#include "stats/logistic.h"
#include "stats/random.h"
#include "stats/ridge.h"

namespace connote {
namespace {

FeatureRows random_features(std::size_t rows, std::size_t columns, Random& random) {
  FeatureRows features(rows, std::vector<double>(columns));
  for (auto& row : features) {
    for (double& value : row) value = 5 + 2 * random.uniform();
  }
  return features;
}

std::vector<double> probabilities(const std::vector<LinearFit>& lines, std::span<const double> row) {
  std::vector<double> odds;
  odds.reserve(lines.size());
  for (const LinearFit& line : lines) odds.push_back(std::exp(line(row)));
  const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (double& value : odds) value /= total;
  return odds;
}

TEST(Ridge, ShrinksASlopeAsTheFormulaSays) {
  // The slope is Sxy / (Sxx + penalty) = 4 / (2 + 2), through the means.
  const RidgeFit fit = fit_ridge({{1}, {2}, {3}}, std::vector{10.0, 12.0, 14.0}, std::vector{2.0});
  EXPECT_NEAR(fit.line.weights[0], 1, 1e-12);
  EXPECT_NEAR(fit.line.intercept, 10, 1e-12);
}

TEST(Ridge, LeavesOutAsRefittingWould) {
  Random random(1);
  for (const std::size_t columns : {3, 20}) {
    FeatureRows features = random_features(12, columns, random);
    std::vector<double> targets;
    for (const auto& row : features) targets.push_back(row[0] - row[1] + random.uniform());
    const std::vector penalty = {0.5};
    const double left_out = fit_ridge(features, targets, penalty).left_out.back();
    const std::vector<double> last = features.back();
    features.pop_back();
    targets.pop_back();
    EXPECT_NEAR(fit_ridge(features, targets, penalty).line(last), left_out, 1e-9);
  }
}

TEST(Ridge, PenalisesNoiseMoreThanSignal) {
  Random random(2);
  const FeatureRows features = random_features(60, 30, random);
  std::vector<double> signal;
  std::vector<double> noise;
  for (const auto& row : features) {
    signal.push_back(row[0]);
    noise.push_back(random.uniform());
  }
  const std::vector penalties = {0.01, 1000.0};
  EXPECT_EQ(fit_ridge(features, signal, penalties).penalty, 0.01);
  EXPECT_EQ(fit_ridge(features, noise, penalties).penalty, 1000);
}

TEST(Logistic, ReachesTheOptimumOfTheWeightedLoss) {
  Random random(3);
  const FeatureRows features = random_features(80, 6, random);
  std::vector<std::size_t> classes;
  for (const auto& row : features) classes.push_back(row[0] + random.uniform() > 6.5 ? 2 : random.below(2));
  const std::vector weights = {3.0, 1.0, 0.5};
  constexpr double kPenalty = 0.7;
  const std::vector<LinearFit> lines = fit_logistic(features, classes, weights, kPenalty);
  for (std::size_t target = 0; target < 3; ++target) {
    double by_intercept = 0;
    double by_weight = kPenalty * lines[target].weights[0];
    for (std::size_t row = 0; row < features.size(); ++row) {
      const double error = probabilities(lines, features[row])[target] - (classes[row] == target ? 1 : 0);
      by_intercept += weights[classes[row]] * error;
      by_weight += weights[classes[row]] * error * features[row][0];
    }
    EXPECT_NEAR(by_intercept, 0, 1e-4);
    EXPECT_NEAR(by_weight, 0, 1e-3);
  }
}

TEST(Logistic, GivesWeightedSharesWithoutFeaturesAndNoneToAnAbsentClass) {
  const std::vector<std::size_t> classes = {0, 0, 0, 2};
  const auto lines = fit_logistic({{1}, {1}, {1}, {1}}, classes, std::vector{1.0, 1.0, 6.0}, 1);
  const std::vector<double> shares = probabilities(lines, std::vector{1.0});
  EXPECT_NEAR(shares[0], 1.0 / 3, 1e-5);
  EXPECT_NEAR(shares[1], 0, 1e-5);
}

}  // namespace
}  // namespace connote
