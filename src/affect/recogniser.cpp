#include "affect/recogniser.h"

#include <algorithm>
#include <cmath>

#include "affect/tuning.h"
#include "model/kernels.h"
#include "stats/bootstrap.h"
#include "stats/moments.h"
#include "stats/positions.h"

namespace connote {
namespace {

constexpr double kTolerance = 3e-4;
// With fewer held-out errors, no percentile leaves one out.
constexpr std::size_t kFewestErrors = 40;

std::vector<Moments> column_moments(const Matrix& targets, std::span<const std::size_t> texts) {
  std::vector<Moments> columns(targets.columns());
  for (const std::size_t text : texts) {
    for (std::size_t column = 0; column < columns.size(); ++column)
      columns[column].add(targets(text, column));
  }
  return columns;
}

float spread_of(const Moments& scale) {
  return scale.squares > 0 ? static_cast<float>(scale.standard_deviation()) : 1;
}

Matrix standardised(Matrix targets, std::span<const Moments> scales) {
  for (std::size_t text = 0; text < targets.rows(); ++text) {
    for (std::size_t scale = 0; scale < scales.size(); ++scale) {
      targets(text, scale) =
          static_cast<float>(targets(text, scale) - scales[scale].mean) / spread_of(scales[scale]);
    }
  }
  return targets;
}

void restore_scale(Recogniser& model, std::size_t scale, float spread, const Tuning& tuning) {
  Weights& weights = model.weights;
  for (std::size_t feature = 0; feature < weights.sparse.rows(); ++feature)
    weights.sparse(feature, scale) *= spread;
  for (Matrix& block : weights.dense) {
    for (float& weight : block.row(scale)) weight *= spread;
  }
  weights.intercepts[scale] = weights.intercepts[scale] * spread + model.means[scale];
  std::vector<double> errors(tuning.targets.rows());
  for (std::size_t text = 0; text < errors.size(); ++text) {
    errors[text] = spread * (tuning.targets(text, scale) - tuning.values(text, scale));
  }
  const Interval range =
      errors.size() < kFewestErrors ? Interval{kUndefined, kUndefined} : *middle_95(errors);
  model.lowest_errors.push_back(static_cast<float>(range.low));
  model.highest_errors.push_back(static_cast<float>(range.high));
}

Matrix shifted(Matrix values, std::span<const float> shifts) {
  for (std::size_t row = 0; row < values.rows(); ++row) add_scaled(values.row(row), shifts);
  return values;
}

}  // namespace

Recogniser Recogniser::learn(const RawFeatures& raw, const LabelledTexts& labelled,
                             std::span<const std::size_t> texts, const AffectTraining& options,
                             const std::function<void()>& on_step) {
  Recogniser model{.task = labelled.scheme.task};
  const bool numeric = model.task == AffectTask::numeric;
  const std::vector<Moments> columns = column_moments(labelled.targets, texts);
  for (const Moments& column : columns) model.means.push_back(static_cast<float>(column.mean));
  const Matrix all_targets = numeric ? standardised(labelled.targets, columns) : labelled.targets;
  const Tuning tuning = tune(raw, labelled, all_targets, texts, options, on_step);
  model.strengths = tuning.strengths;

  const Matrix targets = rows_of(all_targets, texts);
  model.space = FeatureSpace::learn(raw, texts, targets, model.task, options);
  const TextDesign design = model.space.design(raw, texts);
  Solver solver(design, targets, model.task);
  solver.fit(model.strengths, kTolerance);
  model.weights = solver.weights();

  model.decision = Decision::learn(model.task, options.goal, model.means, tuning.values, tuning.targets);
  model.decision.at_least_one = std::ranges::all_of(
      texts, [&](std::size_t text) { return std::ranges::max(all_targets.row(text)) > 0; });
  for (std::size_t scale = 0; numeric && scale < columns.size(); ++scale) {
    restore_scale(model, scale, spread_of(columns[scale]), tuning);
  }
  return model;
}

Recognition Recogniser::recognise(const RawFeatures& raw, std::span<const std::size_t> texts) const {
  Matrix values = weights.scores(space.design(raw, texts));
  if (task == AffectTask::numeric) {
    return {values, values, shifted(values, lowest_errors), shifted(values, highest_errors)};
  }
  for (std::size_t row = 0; row < values.rows(); ++row) activate(task, values.row(row));
  return {values, decision.labels(task, values)};
}

Recognition Recogniser::recognise(const RawFeatures& raw) const {
  return recognise(raw, first_positions(raw.words.size()));
}

std::vector<float> Recogniser::baseline() const {
  if (task == AffectTask::numeric) return means;
  std::vector<float> given(means.size());
  given[std::ranges::max_element(means) - means.begin()] = 1;
  return given;
}

}  // namespace connote
