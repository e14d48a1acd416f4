#pragma once

#include <span>
#include <vector>

#include "connote/affect.h"
#include "model/matrix.h"

namespace connote {

// The step from probabilities to labels.
struct Decision {
  // A single label is the one whose probability is the highest multiple of its bar. Of several, each is given
  // whose probability reaches its bar.
  std::vector<float> bars;
  // Gives the nearest label if none reaches its bar, as every training text had one.
  bool at_least_one = false;

  // Chooses the bars for the goal, from held-out probabilities and what was true of those texts. `shares` are
  // those of the training texts with each label.
  static Decision learn(AffectTask task, AffectGoal goal, std::span<const float> shares,
                        const Matrix& probabilities, const Matrix& targets);

  // 1 for each label that is given, and else 0.
  Matrix labels(AffectTask task, const Matrix& probabilities) const;
};

}  // namespace connote
