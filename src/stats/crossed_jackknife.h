#pragma once

#include <functional>

#include "stats/crossed.h"

namespace connote {

// A total with its weight applied.
struct WeightedTotal : CrossedTotal {
  bool is_second = false;
};

// The totals of one or two samples, and the two-way jackknife of an estimate that is linear in them.
class CrossedJackknife {
 public:
  explicit CrossedJackknife(const CrossedSample& first, const CrossedSample* second = nullptr);

  std::span<const WeightedTotal> totals() const { return totals_; }

  // How the estimate moves without the totals at some positions.
  using Shift = std::function<double(std::span<const std::uint32_t>)>;
  // How the estimate moves with the mean of a total.
  using Pull = std::function<double(const WeightedTotal&)>;

  Estimate estimate(double value, const Shift& shift, const Pull& pull) const;

 private:
  void add(const CrossedSample& sample, bool is_second);

  std::vector<WeightedTotal> totals_;
  std::size_t fewest_ = SIZE_MAX;  // Of any side's people and clusters.
};

}  // namespace connote
