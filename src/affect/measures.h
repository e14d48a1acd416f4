#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "affect/labelled_texts.h"
#include "stats/bootstrap.h"

namespace connote {

struct AffectMeasure {
  std::string label;  // Empty for all together.
  std::string_view name;
  std::size_t n = 0;  // The texts, or those that have the label.
  Resampled figure;
  double baseline = 0;
};

// Both have a row for each text, with 1 for a label that it has. The mean is over the labels that either
// gives.
double macro_f1(const Matrix& actual, const Matrix& predicted);

// How well `predicted` and `baseline`, which are laid out as the targets are, match those. Intervals come
// from resampling the groups.
std::vector<AffectMeasure> measure(const LabelledTexts& labelled, const Matrix& predicted,
                                   const Matrix& baseline);

}  // namespace connote
