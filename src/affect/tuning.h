#pragma once

#include <functional>
#include <span>

#include "affect/features.h"
#include "affect/labelled_texts.h"

namespace connote {

struct Tuning {
  Strengths strengths{};
  // A row for each text that was held out: its probabilities or numbers at those strengths, and its targets.
  Matrix values;
  Matrix targets;
};

// Finds the strengths with the least loss on folds of the given texts. Each fold prunes its own n-grams.
// `targets` has a row for each of the labelled texts, with numbers standardised.
Tuning tune(const RawFeatures& raw, const LabelledTexts& labelled, const Matrix& targets,
            std::span<const std::size_t> texts, const AffectTraining& options,
            const std::function<void()>& on_step);

}  // namespace connote
