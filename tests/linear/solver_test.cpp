#include "linear/solver.h"

#include <gtest/gtest.h>

namespace connote {
namespace {

TEST(Solver, ReachesTheOptimumOfTheWeightedLoss) {
  constexpr std::size_t kRows = 80;
  constexpr float kStrength = 0.5;
  Random random(3);
  TextDesign design = {.sparse = decltype(design.sparse)(kRows), .dense = {Matrix(kRows, 6)}};
  for (float& value : design.dense[0].values()) value = static_cast<float>(2 * random.uniform() - 1);
  Matrix targets(kRows, 3);
  std::vector<float> importances;
  for (std::size_t row = 0; row < kRows; ++row) {
    const std::size_t label = design.dense[0](row, 0) + random.uniform() > 1 ? 2 : random.below(2);
    targets(row, label) = 1;
    importances.push_back(std::array{3.0F, 1.0F, 0.5F}[label]);
  }
  Solver solver(design, targets, AffectTask::single_label, importances);
  solver.fit({0, kStrength, 0}, 0);
  Matrix chances = solver.scores(design);
  for (std::size_t row = 0; row < kRows; ++row) activate(AffectTask::single_label, chances.row(row));
  for (std::size_t label = 0; label < 3; ++label) {
    double gradient = solver.weights().dense[0](label, 0) / kStrength;
    for (std::size_t row = 0; row < kRows; ++row)
      gradient += importances[row] * (chances(row, label) - targets(row, label)) * design.dense[0](row, 0);
    EXPECT_NEAR(gradient, 0, 0.02);
  }
}

}  // namespace
}  // namespace connote
