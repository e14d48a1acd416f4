#include "stats/bootstrap.h"

#include <algorithm>
#include <cmath>

#include "stats/random.h"

namespace connote {

std::optional<Interval> middle_95(std::vector<double> values) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  const std::size_t tail = values.size() / 40;
  return Interval{values[tail], values[values.size() - 1 - tail]};
}

std::vector<Resampled> bootstrap(std::size_t units, const WeightedFigures& figures) {
  constexpr std::size_t kResamples = 1000;
  std::vector<double> weights(units, 1);
  const std::vector<double> values = figures(weights);
  std::vector<std::vector<double>> resampled(values.size());
  Random random(0);
  for (std::size_t round = 0; units >= kMinClusters && round < kResamples; ++round) {
    std::ranges::fill(weights, 0);
    for (std::size_t draw = 0; draw < units; ++draw) ++weights[random.below(units)];
    const std::vector<double> drawn = figures(weights);
    for (std::size_t at = 0; at < values.size(); ++at) resampled[at].push_back(drawn[at]);
  }
  std::vector<Resampled> result(values.size());
  for (std::size_t at = 0; at < values.size(); ++at) result[at] = {values[at], middle_95(resampled[at])};
  return result;
}

}  // namespace connote
