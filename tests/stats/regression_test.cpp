#include <gtest/gtest.h>

#include <cmath>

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

}  // namespace
}  // namespace connote
