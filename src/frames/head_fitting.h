#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/frame_heads.h"
#include "model/norm_heads.h"

namespace connote {

using Meaning = std::vector<float>;

struct LabelledVerb {
  std::string lemma;
  Sign sign = Sign::neutral;
  Meaning meaning;
};

using LabelledVerbs = std::vector<LabelledVerb>;

// Classes are numbered from negative to positive.
constexpr std::size_t class_of(Sign sign) {
  return sign == Sign::negative ? 0 : sign == Sign::neutral ? 1 : 2;
}

// Deals the verbs into parts of nearly equal size, in an order that the seed decides.
std::vector<LabelledVerbs> deal(LabelledVerbs verbs, std::size_t parts, std::uint64_t seed);

// Fits class-weighted logistic regressions. Their features are a meaning vector and its word norms, which
// are fitted to many more words than a verb lexicon has and so are penalised less.
class PolarityFitter {
 public:
  struct Settings {
    double penalty = 0;
    double balance = 0;   // A class's weight is its rarity to this power.
    double macro_f1 = 0;  // On the verbs that chose these settings.
  };

  explicit PolarityFitter(NormHeads norms) : norms_(std::move(norms)) {}

  // The settings with the best macro-F1 when each fold is predicted from the others.
  Settings choose(std::span<const LabelledVerbs> folds) const;
  PolarityHead fit(const LabelledVerbs& verbs, const Settings& settings) const;

 private:
  NormHeads norms_;
};

struct RatingFit {
  LinearHead head;
  double correlation = 0;  // Of each rating with what a fit to all the others predicts.
};

// Ridge regression, with the penalty that predicts left-out words best.
RatingFit fit_ratings(std::span<const Meaning> meanings, std::span<const double> ratings);

}  // namespace connote
