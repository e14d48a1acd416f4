#include "analysis/actions_rates.h"

#include <cmath>

#include "stats/shrinkage.h"

namespace connote {
namespace {

void add_to_side(Sides& sides, bool first, double amount) { (first ? sides.first : sides.second) += amount; }

void add_shrunken_ratios(std::vector<VerbRate>& rates) {
  std::vector<VerbRate*> tested;
  std::vector<NoisyEstimate> estimates;
  for (VerbRate& rate : rates) {
    if (rate.ratio.verdict != RateVerdict::tested) continue;
    tested.push_back(&rate);
    estimates.push_back({rate.ratio.log_ratio, rate.ratio.variance});
  }
  const std::vector<double> shrunken = shrink(estimates);
  for (std::size_t at = 0; at < tested.size(); ++at) tested[at]->shrunken_ratio = std::exp(shrunken[at]);
}

}  // namespace

std::vector<VerbRate> verb_rates(const ActionCounts& counts, std::span<const std::uint32_t> verbs,
                                 std::uint32_t group, std::span<const std::uint32_t> strata) {
  std::vector<ClusterExposure> works(counts.works());
  Sides exposures;
  for (std::size_t work = 0; work < works.size(); ++work) {
    works[work].stratum = strata[work];
    for (std::uint32_t other = 0; other < counts.groups().size(); ++other) {
      add_to_side(works[work].exposure, other == group, counts.exposure(work, other));
    }
    exposures = exposures + works[work].exposure;
  }
  const RateComparison comparison(std::move(works));

  std::vector<VerbRate> rates;
  for (const std::uint32_t verb : verbs) {
    VerbRate& rate = rates.emplace_back(VerbRate{.verb = verb, .group = group, .exposures = exposures});
    std::vector<ClusterCounts> events;
    for (const ActionCell& cell : counts.of_verb(verb)) {
      if (events.empty() || events.back().cluster != cell.work) events.push_back({cell.work});
      add_to_side(events.back().counts, cell.group == group, cell.count);
      add_to_side(rate.counts, cell.group == group, cell.count);
    }
    rate.ratio = comparison.compare(events);
  }
  add_shrunken_ratios(rates);
  return rates;
}

}  // namespace connote
