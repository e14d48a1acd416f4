#include "stats/agreement.h"

#include <cmath>
#include <map>

namespace connote {
namespace {

using CodeCounts = std::map<int, double>;

// The distance between two codes, summed over all ordered pairs.
double pairwise_distance(const CodeCounts& counts, CodeScale scale) {
  double sum = 0;
  for (const auto& [code, count] : counts) {
    for (const auto& [other, other_count] : counts) {
      if (code == other) continue;
      const double distance =
          scale == CodeScale::nominal ? 1 : std::pow(static_cast<double>(code) - other, 2);
      sum += count * other_count * distance;
    }
  }
  return sum;
}

}  // namespace

std::optional<double> krippendorff_alpha(std::span<const std::vector<int>> units, CodeScale scale) {
  CodeCounts overall;
  double codes = 0;
  double observed = 0;
  for (const std::vector<int>& unit : units) {
    if (unit.size() < 2) continue;
    CodeCounts counts;
    for (const int code : unit) {
      ++counts[code];
      ++overall[code];
      ++codes;
    }
    observed += pairwise_distance(counts, scale) / static_cast<double>(unit.size() - 1);
  }
  if (overall.size() < 2) return std::nullopt;
  return 1 - (codes - 1) * observed / pairwise_distance(overall, scale);
}

}  // namespace connote
