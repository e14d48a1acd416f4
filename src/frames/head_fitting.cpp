#include "frames/head_fitting.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "linear/solver.h"
#include "model/kernels.h"
#include "stats/classification.h"
#include "stats/moments.h"
#include "stats/random.h"
#include "stats/ridge.h"

namespace connote {
namespace {

// Penalties are for features whose mean variance is one.
constexpr std::array kPolarityPenalties = {100.0, 300.0, 1000.0};
constexpr std::array kRatingPenalties = {1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4};
constexpr std::array kBalances = {0.6, 0.75, 0.9};
// A norm's score varies this many times more than a feature does.
constexpr double kAffectSpread = 4;
constexpr double kChoosingTolerance = 3e-4;
constexpr double kFittingTolerance = 1e-6;

// The root of the mean variance of some columns, or one if they are constant.
double spread(const FeatureRows& rows, std::size_t first, std::size_t count) {
  const auto size = static_cast<double>(rows.size());
  std::vector<double> means(count);
  for (const auto& row : rows) {
    for (std::size_t at = 0; at < count; ++at) means[at] += row[first + at];
  }
  for (double& mean : means) mean /= size;
  double squares = 0;
  for (const auto& row : rows) {
    for (std::size_t at = 0; at < count; ++at)
      squares += (row[first + at] - means[at]) * (row[first + at] - means[at]);
  }
  return squares > 1e-20 ? std::sqrt(squares / size / static_cast<double>(count)) : 1;
}

LinearHead head_of(std::span<const double> weights, double intercept) {
  return {{weights.begin(), weights.end()}, static_cast<float>(intercept)};
}

double correlation(std::span<const double> left, std::span<const double> right) {
  PairedMoments moments;
  for (std::size_t at = 0; at < left.size(); ++at) moments.add(left[at], right[at]);
  return moments.correlation();
}

// Some verbs as the solver takes them: their meanings, then their word norms, each less its mean.
class VerbDesign {
 public:
  VerbDesign(const LabelledVerbs& verbs, const NormHeads& norms)
      : norms_(norms), width_(verbs.at(0).meaning.size()), targets_(verbs.size(), kClasses) {
    FeatureRows rows;
    for (const LabelledVerb& verb : verbs) {
      targets_(rows.size(), classes_.emplace_back(class_of(verb.sign))) = 1;
      std::vector<double>& row = rows.emplace_back(verb.meaning.begin(), verb.meaning.end());
      std::ranges::copy(norms.score(verb.meaning), std::back_inserter(row));
    }
    means_.resize(rows[0].size());
    for (const auto& row : rows) {
      for (std::size_t at = 0; at < row.size(); ++at)
        means_[at] += row[at] / static_cast<double>(rows.size());
    }
    gains_.assign(width_, 1 / spread(rows, 0, width_));
    for (std::size_t at = width_; at < means_.size(); ++at)
      gains_.push_back(kAffectSpread / spread(rows, at, 1));
    design_ = {.sparse = decltype(design_.sparse)(rows.size()),
               .dense = {Matrix(rows.size(), means_.size())}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t at = 0; at < means_.size(); ++at)
        design_.dense[0](row, at) = static_cast<float>((rows[row][at] - means_[at]) * gains_[at]);
    }
  }

  Solver solver(double balance) const {
    std::array<double, kClasses> counts{};
    for (const std::size_t one : classes_) ++counts.at(one);
    std::vector<float> importances;
    importances.reserve(classes_.size());
    for (const std::size_t one : classes_)
      importances.push_back(static_cast<float>(
          std::pow(static_cast<double>(classes_.size()) / kClasses / counts[one], balance)));
    return {design_, targets_, AffectTask::single_label, std::move(importances)};
  }

  // Goes on from the solver's last fit.
  PolarityHead fit(Solver& solver, double penalty, double tolerance) const {
    solver.fit({0, static_cast<float>(1 / penalty), 0}, tolerance);
    const Weights weights = solver.weights();
    const auto head = [&](Sign sign) {
      return head_for(weights.dense[0].row(class_of(sign)), weights.intercepts[class_of(sign)]);
    };
    return {head(Sign::negative), head(Sign::neutral), head(Sign::positive)};
  }

 private:
  static constexpr std::size_t kClasses = 3;

  // Norms scores are linear in the vector, so their terms fold into its weights.
  LinearHead head_for(std::span<const float> weights, float intercept) const {
    LinearHead head = {std::vector<float>(width_), intercept};
    for (std::size_t at = 0; at < weights.size(); ++at) {
      const auto weight = static_cast<float>(weights[at] * gains_[at]);
      head.bias -= weight * static_cast<float>(means_[at]);
      if (at < width_) {
        head.weights[at] = weight;
      } else {
        add_scaled(head.weights, norms_.heads()[at - width_].weights, weight);
        head.bias += weight * norms_.heads()[at - width_].bias;
      }
    }
    return head;
  }

  const NormHeads& norms_;
  std::size_t width_;
  std::vector<std::size_t> classes_;
  Matrix targets_;
  std::vector<double> means_;
  std::vector<double> gains_;
  TextDesign design_;
};

// For each penalty and balance in turn, what a fit to the other folds predicts of one.
std::vector<std::vector<Prediction>> predict_fold(std::span<const LabelledVerbs> folds, std::size_t fold,
                                                  const NormHeads& norms) {
  LabelledVerbs others;
  for (std::size_t other = 0; other < folds.size(); ++other) {
    if (other != fold) std::ranges::copy(folds[other], std::back_inserter(others));
  }
  const VerbDesign design(others, norms);
  std::vector<std::vector<Prediction>> predictions(kPolarityPenalties.size() * kBalances.size());
  for (std::size_t balance = 0; balance < kBalances.size(); ++balance) {
    Solver solver = design.solver(kBalances[balance]);
    // The highest penalty is the quickest to fit, and a good start for the next.
    for (std::size_t penalty = kPolarityPenalties.size(); penalty-- > 0;) {
      const PolarityHead head = design.fit(solver, kPolarityPenalties[penalty], kChoosingTolerance);
      for (const LabelledVerb& verb : folds[fold]) {
        predictions[penalty * kBalances.size() + balance].push_back(
            {class_of(verb.sign), class_of(head(verb.meaning).likeliest())});
      }
    }
  }
  return predictions;
}

}  // namespace

std::vector<LabelledVerbs> deal(LabelledVerbs verbs, std::size_t parts, std::uint64_t seed) {
  Random(seed).shuffle(verbs);
  std::vector<LabelledVerbs> dealt(parts);
  for (std::size_t at = 0; at < verbs.size(); ++at) dealt[at % parts].push_back(std::move(verbs[at]));
  return dealt;
}

PolarityFitter::Settings PolarityFitter::choose(std::span<const LabelledVerbs> folds) const {
  std::vector<std::vector<std::vector<Prediction>>> by_fold(folds.size());
  tbb::parallel_for(std::size_t{0}, folds.size(),
                    [&](std::size_t fold) { by_fold[fold] = predict_fold(folds, fold, norms_); });
  Settings best{.macro_f1 = -1};
  for (std::size_t at = 0; at < by_fold[0].size(); ++at) {
    std::vector<Prediction> predictions;
    for (const auto& fold : by_fold) std::ranges::copy(fold[at], std::back_inserter(predictions));
    const double score = classification_scores(predictions).macro_f1;
    if (score > best.macro_f1)
      best = {kPolarityPenalties[at / kBalances.size()], kBalances[at % kBalances.size()], score};
  }
  return best;
}

PolarityHead PolarityFitter::fit(const LabelledVerbs& verbs, const Settings& settings) const {
  const VerbDesign design(verbs, norms_);
  Solver solver = design.solver(settings.balance);
  return design.fit(solver, settings.penalty, kFittingTolerance);
}

RatingFit fit_ratings(std::span<const Meaning> meanings, std::span<const double> ratings) {
  FeatureRows rows;
  for (const Meaning& meaning : meanings) rows.emplace_back(meaning.begin(), meaning.end());
  const double unit = spread(rows, 0, rows.at(0).size());
  std::array penalties = kRatingPenalties;
  for (double& penalty : penalties) penalty *= unit * unit;
  const RidgeFit fit = fit_ridge(rows, ratings, penalties);
  return {head_of(fit.line.weights, fit.line.intercept), correlation(ratings, fit.left_out)};
}

}  // namespace connote
