#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>

#include "stats/crossed.h"

namespace connote {

// A total with its weight applied.
struct WeightedTotal : CrossedTotal {
  bool is_second = false;
};

// The jackknife over one way of grouping totals.
struct Margin {
  double squares = 0;  // Of the shifts.
  double groups = 0;
  // For each side, of the groups' pulls.
  std::array<double, 2> pulls{};
  std::array<double, 2> squared_pulls{};
  boost::unordered_flat_map<std::pair<std::uint64_t, std::uint64_t>, double> shifts;  // Only if asked for.
};

// By person, by cluster, and by the pair.
using Margins = std::array<Margin, 3>;

// `fewest` is that of any side's people and clusters.
Estimate estimate_from(double value, std::size_t fewest, const Margins& margins);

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

  std::size_t fewest() const { return fewest_; }
  // With `less`, which has its shifts, they are those of this estimate less that one, of a sample that holds
  // this one.
  Margins margins(const Shift& shift, const Pull& pull, bool keep_shifts,
                  const Margins* less = nullptr) const;

 private:
  void add(const CrossedSample& sample, bool is_second);

  std::vector<WeightedTotal> totals_;
  std::size_t fewest_ = SIZE_MAX;  // Of any side's people and clusters.
};

}  // namespace connote
