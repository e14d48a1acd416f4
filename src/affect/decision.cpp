#include "affect/decision.h"

#include <algorithm>
#include <cmath>

#include "affect/measures.h"

namespace connote {
namespace {

// With calibrated probabilities, F1 is highest where the bar is half of it (Lipton et al.). That is steadier
// than the bar that happened to do best.
float bar_for_f1(const Matrix& probabilities, const Matrix& targets, std::size_t label) {
  std::vector<std::pair<float, float>> ranked;
  float actual = 0;
  for (std::size_t row = 0; row < targets.rows(); ++row) {
    ranked.emplace_back(-probabilities(row, label), targets(row, label));
    actual += targets(row, label);
  }
  if (actual == 0) return 0.5F;
  std::ranges::sort(ranked);
  float best = 0;
  float right = 0;
  for (std::size_t given = 1; given <= ranked.size(); ++given) {
    right += ranked[given - 1].second;
    best = std::max(best, 2 * right / (actual + static_cast<float>(given)));
  }
  return best / 2;
}

// Each bar is a power of its label's share: none leaves the likeliest label, and 1 treats all as equally
// common.
Decision favouring_rare_labels(std::span<const float> shares, const Matrix& probabilities,
                               const Matrix& targets) {
  constexpr int kSteps = 8;
  Decision best;
  double highest = 0;
  for (int step = 0; step <= kSteps; ++step) {
    Decision tried;
    for (const float share : shares) {
      tried.bars.push_back(share > 0 ? std::pow(share, static_cast<float>(step) / kSteps) : 1);
    }
    const double f1 = macro_f1(targets, tried.labels(AffectTask::single_label, probabilities));
    if (step == 0 || f1 > highest) std::tie(best, highest) = std::pair(tried, f1);
  }
  return best;
}

}  // namespace

Decision Decision::learn(AffectTask task, AffectGoal goal, std::span<const float> shares,
                         const Matrix& probabilities, const Matrix& targets) {
  if (task == AffectTask::single_label && goal == AffectGoal::macro_f1) {
    return favouring_rare_labels(shares, probabilities, targets);
  }
  Decision decision{std::vector(shares.size(), 0.5F)};
  if (task != AffectTask::multi_label || goal == AffectGoal::accuracy) return decision;
  for (std::size_t label = 0; label < shares.size(); ++label) {
    decision.bars[label] = bar_for_f1(probabilities, targets, label);
  }
  return decision;
}

Matrix Decision::labels(AffectTask task, const Matrix& probabilities) const {
  Matrix given(probabilities.rows(), probabilities.columns());
  for (std::size_t row = 0; row < given.rows(); ++row) {
    const std::span<float> own = given.row(row);
    std::ranges::transform(probabilities.row(row), bars, own.begin(), std::divides<>());
    const auto nearest = std::ranges::max_element(own);
    for (float& multiple : own) multiple = task == AffectTask::multi_label && multiple >= 1 ? 1 : 0;
    if (task == AffectTask::single_label || at_least_one) *nearest = 1;
  }
  return given;
}

}  // namespace connote
