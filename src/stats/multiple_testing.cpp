#include "stats/multiple_testing.h"

#include <algorithm>
#include <cmath>

namespace connote {
namespace {

std::vector<std::size_t> smallest_first(std::span<const double> p_values) {
  std::vector<std::size_t> order;
  for (std::size_t test = 0; test < p_values.size(); ++test) {
    if (!std::isnan(p_values[test])) order.push_back(test);
  }
  std::ranges::sort(order, {}, [&](std::size_t test) { return p_values[test]; });
  return order;
}

}  // namespace

std::vector<double> benjamini_hochberg(std::span<const double> p_values) {
  const std::vector<std::size_t> order = smallest_first(p_values);
  std::vector<double> adjusted(p_values.begin(), p_values.end());
  double lowest = 1;
  for (std::size_t rank = order.size(); rank > 0; --rank) {
    double& p = adjusted[order[rank - 1]];
    p = lowest = std::min(lowest, p * static_cast<double>(order.size()) / static_cast<double>(rank));
  }
  return adjusted;
}

std::vector<double> holm(std::span<const double> p_values) {
  const std::vector<std::size_t> order = smallest_first(p_values);
  std::vector<double> adjusted(p_values.begin(), p_values.end());
  double highest = 0;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    double& p = adjusted[order[rank]];
    p = highest = std::clamp(p * static_cast<double>(order.size() - rank), highest, 1.0);
  }
  return adjusted;
}

}  // namespace connote
