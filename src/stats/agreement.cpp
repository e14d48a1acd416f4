#include "stats/agreement.h"

#include <cmath>
#include <map>

#include "stats/moments.h"

namespace connote {
namespace {

// The distance between two codes, summed over all ordered pairs of those added.
class PairwiseDistance {
 public:
  // Each code is added once.
  void add(double code, double count) {
    moments_.add(code, count);
    equal_pairs_ += count * count;
  }

  double on(CodeScale scale) const {
    return scale == CodeScale::nominal ? moments_.count * moments_.count - equal_pairs_
                                       : 2 * moments_.count * moments_.squares;
  }
  double count() const { return moments_.count; }

 private:
  Moments moments_;
  double equal_pairs_ = 0;
};

}  // namespace

Agreement::Agreement(std::span<const std::vector<double>> units, CodeScale scale) : scale_(scale) {
  std::map<double, std::size_t> positions;
  for (const std::vector<double>& codes : units) {
    if (codes.size() < 2) continue;
    std::map<double, double> counts;
    for (const double code : codes) ++counts[code];
    Unit& unit = units_.emplace_back();
    PairwiseDistance distance;
    for (const auto& [code, count] : counts) {
      const auto [position, is_new] = positions.emplace(code, codes_.size());
      if (is_new) codes_.push_back(code);
      unit.counts.emplace_back(position->second, count);
      distance.add(code, count);
    }
    unit.size = distance.count();
    unit.distance = distance.on(scale);
    unit.pairwise = 1 - distance.on(CodeScale::nominal) / (unit.size * (unit.size - 1));
  }
}

AgreementScores Agreement::scores(std::span<const double> weights) const {
  std::vector<double> counts(codes_.size());
  std::vector<double> shares(codes_.size());
  double observed = 0;
  Moments pairwise;
  for (std::size_t at = 0; at < units_.size(); ++at) {
    const Unit& unit = units_[at];
    for (const auto& [code, count] : unit.counts) {
      counts[code] += weights[at] * count;
      shares[code] += weights[at] * count / unit.size;
    }
    observed += weights[at] * unit.distance / (unit.size - 1);
    pairwise.add(unit.pairwise, weights[at]);
  }
  if (pairwise.count == 0) return {kUndefined, kUndefined, kUndefined};
  PairwiseDistance overall;
  double chance = 0;
  for (std::size_t code = 0; code < codes_.size(); ++code) {
    overall.add(codes_[code], counts[code]);
    chance += std::pow(shares[code] / pairwise.count, 2);
  }
  if (overall.on(CodeScale::nominal) == 0) return {kUndefined, kUndefined, pairwise.mean};
  return {1 - (overall.count() - 1) * observed / overall.on(scale_), (pairwise.mean - chance) / (1 - chance),
          pairwise.mean};
}

std::optional<double> krippendorff_alpha(std::span<const std::vector<int>> units, CodeScale scale) {
  std::vector<std::vector<double>> codes;
  for (const std::vector<int>& unit : units) codes.emplace_back(unit.begin(), unit.end());
  const Agreement agreement(codes, scale);
  const double alpha = agreement.scores(std::vector<double>(agreement.size(), 1)).alpha;
  return std::isnan(alpha) ? std::nullopt : std::optional(alpha);
}

}  // namespace connote
