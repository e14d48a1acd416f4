#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "connote/affect.h"
#include "model/matrix.h"
#include "stats/random.h"

namespace connote {

// One feature of a text that is not zero.
struct FeatureValue {
  std::uint32_t feature = 0;
  float value = 0;
};

// The blocks of features that every text has: the encoder's, then the lexicons'. Either may have no columns.
inline constexpr std::size_t kDenseBlocks = 2;
using DenseBlocks = std::array<Matrix, kDenseBlocks>;

// The features of some texts, ready for a linear model.
struct TextDesign {
  std::size_t sparse_width = 0;
  std::vector<std::vector<FeatureValue>> sparse;
  DenseBlocks dense;

  std::size_t rows() const { return sparse.size(); }
};

// For the sparse block and then each dense one: the inverse of the penalty on its weights.
using Strengths = std::array<float, 1 + kDenseBlocks>;

// A linear score for each of some outputs.
struct Weights {
  static constexpr std::size_t kLanes = 8;

  Matrix sparse;      // A row for each feature, padded to a multiple of kLanes outputs.
  DenseBlocks dense;  // A row for each output.
  std::vector<float> intercepts;

  // With each block's part multiplied by its factor.
  void score(const TextDesign& design, std::size_t row, std::span<float> scores,
             const Strengths& factors = {1, 1, 1}) const;
  // A row for each text.
  Matrix scores(const TextDesign& design, const Strengths& factors = {1, 1, 1}) const;
};

// Turns scores into probabilities: by softmax, by a sigmoid each or, for numbers, not at all.
void activate(AffectTask task, std::span<float> scores);

// Multinomial or binary logistic regression, or ridge regression, by dual coordinate ascent (Shalev-Shwartz
// and Zhang). It minimises the summed log loss, or half the squared error, plus |weights|^2 / (2 * strength)
// for each block. The passes that it needs do not grow with the number of texts.
class Solver {
 public:
  // The intercepts are pulled this weakly toward the best ones for no features.
  static constexpr float kInterceptStrength = 0.1F;

  // `targets` has a row for each text, and `importances` is empty or has the factor of each text's loss.
  // The design must outlive this.
  Solver(const TextDesign& design, const Matrix& targets, AffectTask task,
         std::vector<float> importances = {});

  // Goes on from the last fit until the objective is within about `tolerance` a text of its least.
  void fit(const Strengths& strengths, double tolerance);

  Matrix scores(const TextDesign& design) const { return sums_.scores(design, strengths_); }
  Weights weights() const;

 private:
  double improve(std::size_t row, std::span<float> scores);
  void add(std::size_t row, std::span<const float> changes);

  const TextDesign* design_;
  AffectTask task_;
  std::vector<float> importances_;
  std::vector<Strengths> squares_;  // Of each text's features, by block.
  Matrix fitted_;                   // The dual variables. At the optimum they are the predictions.
  Weights sums_;                    // The weights, but for their strengths.
  Strengths strengths_{};
  Random random_{0};
};

}  // namespace connote
