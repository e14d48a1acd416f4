#include "stats/shrinkage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace connote {
namespace {

// Suited to log ratios.
constexpr std::array kPriorDeviations = {0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2};
constexpr int kRounds = 200;

using Mixture = std::array<double, kPriorDeviations.size()>;

Mixture densities(NoisyEstimate estimate) {
  Mixture densities{};
  std::ranges::transform(kPriorDeviations, densities.begin(), [&](double deviation) {
    const double variance = estimate.variance + deviation * deviation;
    return std::exp(-estimate.value * estimate.value / variance / 2) / std::sqrt(variance);
  });
  return densities;
}

Mixture posterior(Mixture weights, const Mixture& densities) {
  const double total = std::inner_product(weights.begin(), weights.end(), densities.begin(), 0.0);
  for (std::size_t part = 0; part < weights.size(); ++part) weights[part] *= densities[part] / total;
  return weights;
}

}  // namespace

std::vector<double> shrink(std::span<const NoisyEstimate> estimates) {
  std::vector<Mixture> likelihoods(estimates.size());
  std::ranges::transform(estimates, likelihoods.begin(), densities);
  Mixture prior{};
  prior.fill(1);
  for (int round = 0; round < kRounds; ++round) {
    Mixture next{};
    for (const Mixture& likelihood : likelihoods) {
      std::ranges::transform(next, posterior(prior, likelihood), next.begin(), std::plus());
    }
    prior = next;
  }

  std::vector<double> shrunken(estimates.size());
  for (std::size_t at = 0; at < estimates.size(); ++at) {
    const Mixture weights = posterior(prior, likelihoods[at]);
    for (std::size_t part = 0; part < weights.size(); ++part) {
      const double signal = kPriorDeviations[part] * kPriorDeviations[part];
      shrunken[at] += weights[part] * estimates[at].value * signal / (signal + estimates[at].variance);
    }
  }
  return shrunken;
}

}  // namespace connote
