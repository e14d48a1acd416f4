#include "linear/solver.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/head_math.h"
#include "model/kernels.h"

namespace connote {
namespace {

constexpr std::size_t kLanes = Weights::kLanes;
constexpr int kMostPasses = 300;

using Lanes = std::array<float, kLanes>;

float relative_entropy(float from, float to) {
  constexpr float kTiny = 1e-30F;
  return from > kTiny ? from * std::log(from / std::max(to, kTiny)) : 0;
}

// The share of the way to the predictions that is sure to raise the dual objective most. `gap` is this
// variable's part of the duality gap, `distance` the squared way, and `convexity` that of the loss's
// conjugate.
float safe_step(float gap, float distance, float convexity, float curvature) {
  if (distance <= 0) return 0;
  return std::min(1.0F, std::max(convexity, gap / distance + convexity / 2) / (convexity + curvature));
}

// Each replaces the predictions by the change in the dual variables, and returns the gap.
double step_together(std::span<const float> fitted, std::span<float> predictions, float curvature) {
  float gap = 0;
  float distance = 0;
  for (std::size_t at = 0; at < fitted.size(); ++at) {
    gap += relative_entropy(fitted[at], predictions[at]);
    predictions[at] -= fitted[at];
    distance += predictions[at] * predictions[at];
  }
  const float step = safe_step(gap, distance, 2, curvature);
  for (float& change : predictions) change *= step;
  return gap;
}

double step_apart(std::span<const float> fitted, std::span<float> predictions, float curvature,
                  bool numeric) {
  double total = 0;
  for (std::size_t at = 0; at < fitted.size(); ++at) {
    const float way = predictions[at] - fitted[at];
    const float gap = numeric ? way * way / 2
                              : relative_entropy(fitted[at], predictions[at]) +
                                    relative_entropy(1 - fitted[at], 1 - predictions[at]);
    predictions[at] = way * safe_step(gap, way * way, numeric ? 1 : 4, curvature);
    total += gap;
  }
  return total;
}

std::vector<float> plain_intercepts(const Matrix& targets, AffectTask task,
                                    std::span<const float> importances) {
  std::vector<float> sums(targets.columns());
  for (std::size_t row = 0; row < targets.rows(); ++row) add_scaled(sums, targets.row(row), importances[row]);
  const auto rows = static_cast<float>(std::accumulate(importances.begin(), importances.end(), 0.0));
  for (float& sum : sums) {
    const float share = (sum + 0.5F) / (rows + 1);
    sum = task == AffectTask::numeric
              ? sum / rows
              : std::log(task == AffectTask::multi_label ? share / (1 - share) : share);
  }
  return sums;
}

}  // namespace

void Weights::score(const TextDesign& design, std::size_t row, std::span<float> scores,
                    const Strengths& factors) const {
  for (std::size_t first = 0; first < scores.size(); first += kLanes) {
    Lanes sums{};
    for (const FeatureValue& term : design.sparse[row]) {
      const float* weights = &sparse.row(term.feature)[first];
#pragma GCC unroll 8
      for (std::size_t lane = 0; lane < kLanes; ++lane) sums[lane] += term.value * weights[lane];
    }
    std::copy_n(sums.begin(), std::min(kLanes, scores.size() - first), &scores[first]);
  }
  for (std::size_t output = 0; output < scores.size(); ++output) {
    scores[output] = intercepts[output] + factors[0] * scores[output];
    for (std::size_t block = 0; block < kDenseBlocks; ++block) {
      if (dense[block].columns() == 0) continue;
      scores[output] += factors[1 + block] * dot(dense[block].row(output), design.dense[block].row(row));
    }
  }
}

Matrix Weights::scores(const TextDesign& design, const Strengths& factors) const {
  Matrix all(design.rows(), intercepts.size());
  for (std::size_t row = 0; row < all.rows(); ++row) score(design, row, all.row(row), factors);
  return all;
}

void activate(AffectTask task, std::span<float> scores) {
  if (task == AffectTask::single_label) softmax(scores);
  if (task != AffectTask::multi_label) return;
  for (float& score : scores) score = 1 / (1 + std::exp(-score));
}

Solver::Solver(const TextDesign& design, const Matrix& targets, AffectTask task,
               std::vector<float> importances)
    : design_(&design),
      task_(task),
      importances_(importances.empty() ? std::vector(design.rows(), 1.0F) : std::move(importances)),
      squares_(design.rows()),
      fitted_(targets),
      sums_{.sparse = {design.sparse_width, round_up(targets.columns(), kLanes)},
            .intercepts = plain_intercepts(targets, task, importances_)} {
  for (std::size_t row = 0; row < design.rows(); ++row) {
    for (const FeatureValue& term : design.sparse[row]) squares_[row][0] += term.value * term.value;
  }
  for (std::size_t block = 0; block < kDenseBlocks; ++block) {
    const Matrix& features = design.dense[block];
    sums_.dense[block] = {targets.columns(), features.columns()};
    for (std::size_t row = 0; row < features.rows(); ++row) {
      squares_[row][1 + block] = dot(features.row(row), features.row(row));
    }
  }
}

void Solver::add(std::size_t row, std::span<const float> changes) {
  const float importance = importances_[row];
  for (std::size_t first = 0; first < changes.size(); first += kLanes) {
    Lanes part{};
    std::copy_n(&changes[first], std::min(kLanes, changes.size() - first), part.begin());
    for (const FeatureValue term : design_->sparse[row]) {
      float* weights = &sums_.sparse(term.feature, first);
      for (std::size_t lane = 0; lane < kLanes; ++lane) weights[lane] -= importance * term.value * part[lane];
    }
  }
  for (std::size_t output = 0; output < changes.size(); ++output) {
    fitted_(row, output) += changes[output];
    sums_.intercepts[output] -= importance * kInterceptStrength * changes[output];
    for (std::size_t block = 0; block < kDenseBlocks; ++block) {
      if (sums_.dense[block].columns() == 0) continue;
      add_scaled(sums_.dense[block].row(output), design_->dense[block].row(row),
                 -importance * changes[output]);
    }
  }
}

double Solver::improve(std::size_t row, std::span<float> scores) {
  sums_.score(*design_, row, scores, strengths_);
  activate(task_, scores);
  const float curvature = importances_[row] * std::inner_product(strengths_.begin(), strengths_.end(),
                                                                 squares_[row].begin(), kInterceptStrength);
  const double gap = task_ == AffectTask::single_label
                         ? step_together(fitted_.row(row), scores, curvature)
                         : step_apart(fitted_.row(row), scores, curvature, task_ == AffectTask::numeric);
  add(row, scores);
  return importances_[row] * gap;
}

void Solver::fit(const Strengths& strengths, double tolerance) {
  strengths_ = strengths;
  std::vector<float> scores(fitted_.columns());
  const std::size_t rows = design_->rows();
  for (int pass = 0; pass < kMostPasses; ++pass) {
    double gap = 0;
    for (const std::size_t row : random_.sample(rows, rows)) gap += improve(row, scores);
    if (gap <= tolerance * static_cast<double>(rows)) break;
  }
}

Weights Solver::weights() const {
  Weights weights = sums_;
  for (float& weight : weights.sparse.values()) weight *= strengths_[0];
  for (std::size_t block = 0; block < kDenseBlocks; ++block) {
    for (float& weight : weights.dense[block].values()) weight *= strengths_[1 + block];
  }
  return weights;
}

}  // namespace connote
