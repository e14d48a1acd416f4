#include "affect/tuning.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "affect/folds.h"

namespace connote {
namespace {

constexpr std::size_t kFolds = 5;
// Once this many texts are held out, further folds would not change the choice.
constexpr std::size_t kEnoughHeldOut = 4000;
constexpr double kTolerance = 2e-3;
// A strength is its start times a power of kStep. A move must lower the loss by more than kLeastGain of it.
constexpr float kStep = 3;
constexpr int kLowestPower = -4;
constexpr int kHighestPower = 3;
constexpr double kLeastGain = 1e-3;

struct Trial {
  TextDesign training;
  Matrix training_targets;
  TextDesign held_out;
  Matrix held_out_targets;
};

using Powers = std::array<int, std::tuple_size_v<Strengths>>;

// The fits of all folds at one setting.
struct Candidate {
  Powers powers{};
  std::vector<Solver> solvers;
  std::vector<Matrix> values;
  double loss = 0;
};

Strengths strengths_at(const Powers& powers, AffectTask task) {
  Strengths strengths = {3, 1, 0.3F};
  // Squared error curves several times as sharply as log loss.
  const float unit = task == AffectTask::numeric ? 1 / kStep / kStep : 1;
  for (std::size_t block = 0; block < strengths.size(); ++block) {
    strengths[block] *= unit * std::pow(kStep, static_cast<float>(powers[block]));
  }
  return strengths;
}

double loss_of(const Matrix& values, const Matrix& targets, AffectTask task) {
  constexpr double kLeastProbability = 1e-7;
  double loss = 0;
  for (std::size_t at = 0; at < values.values().size(); ++at) {
    const double value = values.values()[at];
    const double target = targets.values()[at];
    if (task == AffectTask::numeric) {
      loss += (value - target) * (value - target);
    } else if (target > 0 || task == AffectTask::multi_label) {
      loss -= std::log(std::max(target > 0 ? value : 1 - value, kLeastProbability));
    }
  }
  return loss;
}

class Search {
 public:
  Search(std::span<const Trial> trials, AffectTask task, const std::function<void()>& on_step)
      : trials_(trials), task_(task), on_step_(on_step) {
    for (const Trial& trial : trials)
      best_.solvers.emplace_back(trial.training, trial.training_targets, task);
    best_ = fitted({});
  }

  // Moves one strength for as long as that helps. Returns whether it did.
  bool improve(std::size_t block) {
    const Powers start = best_.powers;
    for (const int direction : {1, -1}) {
      for (Powers next = best_.powers; is_new(next, block, direction);) {
        Candidate candidate = fitted(next);
        if (candidate.loss >= best_.loss * (1 - kLeastGain)) break;
        best_ = std::move(candidate);
      }
    }
    return best_.powers != start;
  }

  const Candidate& best() const { return best_; }

 private:
  bool is_new(Powers& powers, std::size_t block, int direction) const {
    powers[block] += direction;
    return powers[block] >= kLowestPower && powers[block] <= kHighestPower && !tried_.contains(powers);
  }

  // Each fit goes on from the best so far.
  Candidate fitted(const Powers& powers) {
    on_step_();
    tried_.insert(powers);
    Candidate candidate{powers, best_.solvers, std::vector<Matrix>(trials_.size())};
    tbb::parallel_for(std::size_t{0}, trials_.size(), [&](std::size_t fold) {
      candidate.solvers[fold].fit(strengths_at(powers, task_), kTolerance);
      Matrix& values = candidate.values[fold] = candidate.solvers[fold].scores(trials_[fold].held_out);
      for (std::size_t row = 0; row < values.rows(); ++row) activate(task_, values.row(row));
    });
    for (std::size_t fold = 0; fold < trials_.size(); ++fold) {
      candidate.loss += loss_of(candidate.values[fold], trials_[fold].held_out_targets, task_);
    }
    return candidate;
  }

  std::span<const Trial> trials_;
  AffectTask task_;
  const std::function<void()>& on_step_;
  std::set<Powers> tried_;
  Candidate best_;
};

}  // namespace

Tuning tune(const RawFeatures& raw, const LabelledTexts& labelled, const Matrix& targets,
            std::span<const std::size_t> texts, const AffectTraining& options,
            const std::function<void()>& on_step) {
  std::vector<Trial> trials;
  std::vector<std::size_t> held_out;
  for (const Fold& fold : make_folds(labelled, texts, kFolds, options.seed)) {
    // One huge group would leave its fold next to nothing to learn from.
    if (held_out.size() >= kEnoughHeldOut || fold.held_out.size() > 2 * fold.training.size()) continue;
    const Matrix training_targets = rows_of(targets, fold.training);
    const FeatureSpace space =
        FeatureSpace::learn(raw, fold.training, training_targets, labelled.scheme.task, options);
    trials.push_back({space.design(raw, fold.training), training_targets, space.design(raw, fold.held_out),
                      rows_of(targets, fold.held_out)});
    held_out.insert(held_out.end(), fold.held_out.begin(), fold.held_out.end());
  }
  Search search(trials, labelled.scheme.task, on_step);
  const std::array widths = {raw.ngrams[0].size() + raw.ngrams[1].size(), raw.dense[0].columns(),
                             raw.dense[1].columns()};
  for (bool moved = true; std::exchange(moved, false);) {
    for (std::size_t block = 0; block < widths.size(); ++block) {
      if (widths[block] > 0 && search.improve(block)) moved = true;
    }
  }
  Tuning tuning{strengths_at(search.best().powers, labelled.scheme.task),
                {held_out.size(), targets.columns()},
                rows_of(targets, held_out)};
  auto next = tuning.values.values().begin();
  for (const Matrix& values : search.best().values) next = std::ranges::copy(values.values(), next).out;
  return tuning;
}

}  // namespace connote
