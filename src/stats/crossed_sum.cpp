#include "stats/crossed_sum.h"

#include "stats/crossed_jackknife.h"

namespace connote {
namespace {

struct Sides {
  std::array<double, 2> sums{};
  std::array<double, 2> counts{};
  std::array<int, 2> totals{};

  void add(const WeightedTotal& total, int sign) {
    sums[total.is_second] += sign * total.sum;
    counts[total.is_second] += sign * total.count;
    totals[total.is_second] += sign * (total.count > 0);
  }

  double difference() const {
    return totals[0] > 0 && totals[1] > 0 ? sums[0] / counts[0] - sums[1] / counts[1] : 0;
  }
};

}  // namespace

Estimate crossed_sum(std::span<const CrossedDifference> differences) {
  // Each total has its weight already, and its difference's position as its profile.
  std::array<CrossedSample, 2> all = {{{{}, Weighting::observations}, {{}, Weighting::observations}}};
  std::vector<Sides> sides(differences.size());
  double value = 0;
  for (std::uint32_t at = 0; at < differences.size(); ++at) {
    const CrossedJackknife weighted(*differences[at][0], differences[at][1]);
    for (const WeightedTotal& total : weighted.totals()) {
      all[total.is_second].totals.push_back({total.person, total.cluster, total.sum, total.count, at});
      sides[at].add(total, 1);
    }
    value += sides[at].difference();
  }
  const CrossedJackknife jackknife(all[0], &all[1]);
  boost::unordered_flat_map<std::uint32_t, Sides> rests;
  const auto shift = [&](std::span<const std::uint32_t> left_out) {
    rests.clear();
    for (const std::uint32_t at : left_out) {
      const WeightedTotal& total = jackknife.totals()[at];
      rests.try_emplace(total.profile, sides[total.profile]).first->second.add(total, -1);
    }
    double moved = 0;
    for (const auto& [at, rest] : rests) moved += rest.difference() - sides[at].difference();
    return moved;
  };
  return jackknife.estimate(value, shift, [&](const WeightedTotal& total) {
    return total.count / sides[total.profile].counts[total.is_second];
  });
}

}  // namespace connote
