#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "stats/estimate.h"

namespace connote {

// Means over people who recur in clusters, such as documents. Their errors come from the two-way jackknife,
// which leaves out each person and each cluster in turn, with the weights held fixed.

// The observations of one person in one cluster. Entries may come in any order, and may repeat a pair.
struct CrossedTotal {
  std::uint64_t person = 0;
  std::uint64_t cluster = 0;
  double sum = 0;
  double count = 0;
  std::uint32_t profile = 0;  // For an adjusted difference, a position in its Profiles.
};

// What counts once in a mean.
enum class Weighting { people, observations };

struct CrossedSample {
  std::vector<CrossedTotal> totals;
  Weighting weighting = Weighting::people;
};

// `clusters` is the fewest of any side's people and clusters. Below kMinClusters there is no interval.
Estimate crossed_mean(const CrossedSample& sample);
Estimate crossed_difference(const CrossedSample& first, const CrossedSample& second);

// Sets small parts of a sample against the rest, each in time that grows with the part alone. The means are
// exact. The errors take the whole to vary as the rest does.
class CrossedWhole {
 public:
  explicit CrossedWhole(const CrossedSample& whole);
  ~CrossedWhole();

  struct Rest {
    Estimate mean;
    Estimate difference;  // The part less the rest.
    std::size_t people = 0;
    double largest_share = 0;  // Of the observations.
  };
  // Nothing if the part has over a hundredth of the weight.
  std::optional<Rest> without(const CrossedSample& part) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Each lists a level of every control. The levels of all controls are numbered in one run, from zero.
using Profiles = std::vector<std::vector<std::uint32_t>>;

// The difference by weighted least squares, with an intercept for each level. NaN if the levels tell the
// sides apart.
Estimate adjusted_difference(const CrossedSample& first, const CrossedSample& second,
                             const Profiles& profiles);

}  // namespace connote
