#pragma once

#include <span>
#include <vector>

#include "affect/decision.h"
#include "affect/features.h"
#include "affect/labelled_texts.h"

namespace connote {

// Each has a row for each text and a column for each label or scale.
struct Recognition {
  Matrix values;  // Probabilities, or numbers.
  Matrix given;   // 1 for each label that is given, or the numbers again.
  // For numbers. NaN if too few texts were held out.
  Matrix low;
  Matrix high;
};

// A fitted model.
struct Recogniser {
  AffectTask task = AffectTask::single_label;
  FeatureSpace space;
  Weights weights;  // For numbers, on their own scale.
  Strengths strengths{};
  Decision decision;
  std::vector<float> means;  // Of the training targets.
  // For numbers: the 2.5th and 97.5th percentiles of the actual less the predicted, on held-out texts.
  std::vector<float> lowest_errors;
  std::vector<float> highest_errors;

  // Prunes, tunes and fits on the given texts, and sees nothing of the others. The same at any thread count.
  // `on_step` is called between fits.
  static Recogniser learn(const RawFeatures& raw, const LabelledTexts& labelled,
                          std::span<const std::size_t> texts, const AffectTraining& options,
                          const std::function<void()>& on_step);

  Recognition recognise(const RawFeatures& raw, std::span<const std::size_t> texts) const;
  Recognition recognise(const RawFeatures& raw) const;
  // What it would give without reading a text: the commonest label, or the means.
  std::vector<float> baseline() const;
};

}  // namespace connote
