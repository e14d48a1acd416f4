#include "stats/crossed.h"

#include <array>

#include "stats/crossed_jackknife.h"

namespace connote {
namespace {

// Of the first side's mean less the second's, which is zero if there is none.
class Means {
 public:
  void add(const WeightedTotal& total, double sign) {
    sums_[total.is_second] += sign * total.sum;
    counts_[total.is_second] += sign * total.count;
  }

  double value(bool has_second) const {
    return sums_[0] / counts_[0] - (has_second ? sums_[1] / counts_[1] : 0);
  }
  double share_of(const WeightedTotal& total) const { return total.count / counts_[total.is_second]; }

 private:
  std::array<double, 2> sums_{};
  std::array<double, 2> counts_{};
};

Estimate estimate_means(const CrossedSample& first, const CrossedSample* second) {
  const CrossedJackknife jackknife(first, second);
  Means all;
  for (const WeightedTotal& total : jackknife.totals()) all.add(total, 1);
  const double value = all.value(second != nullptr);
  const auto shift = [&](std::span<const std::uint32_t> left_out) {
    Means rest = all;
    for (const std::uint32_t at : left_out) rest.add(jackknife.totals()[at], -1);
    return rest.value(second != nullptr) - value;
  };
  return jackknife.estimate(value, shift, [&](const WeightedTotal& total) { return all.share_of(total); });
}

}  // namespace

Estimate crossed_mean(const CrossedSample& sample) { return estimate_means(sample, nullptr); }

Estimate crossed_difference(const CrossedSample& first, const CrossedSample& second) {
  return estimate_means(first, &second);
}

}  // namespace connote
