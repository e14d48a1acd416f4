#include "actions/rates.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <map>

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

// Weighted events, with a cluster for each work or for each person in a work.
class WeightedEvents {
 public:
  WeightedEvents(const RecurringEvents& recurring, std::size_t verbs, std::uint32_t group,
                 std::span<const std::uint32_t> strata, bool by_person)
      : by_verb_(verbs), comparison_(list_clusters(recurring, group, strata, by_person)) {}

  RateRatio compare(std::uint32_t verb, const std::optional<Recurrence>& recurrence) const {
    return comparison_.compare(events_of(verb), recurrence);
  }
  Recurrence recurrence(std::uint32_t verb) const { return comparison_.recurrence(events_of(verb), people_); }

 private:
  std::vector<ClusterExposure> list_clusters(const RecurringEvents& recurring, std::uint32_t group,
                                             std::span<const std::uint32_t> strata, bool by_person) {
    std::vector<ClusterExposure> clusters;
    boost::unordered_flat_map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> numbers;
    for (const ActionCell& cell : recurring.cells) {
      const auto [number, added] =
          numbers.try_emplace({cell.work, by_person ? cell.person : 0}, clusters.size());
      if (added) {
        clusters.push_back({strata[cell.work]});
        people_.push_back(cell.person);
      }
      const double amount = cell.count * recurring.weights[cell.person];
      add_to_side(clusters[number->second].exposure, cell.group == group, amount);
      add_to_side(by_verb_[cell.verb][number->second], cell.group == group, amount);
    }
    return clusters;
  }

  std::vector<ClusterCounts> events_of(std::uint32_t verb) const {
    std::vector<ClusterCounts> events;
    events.reserve(by_verb_[verb].size());
    for (const auto& [cluster, counts] : by_verb_[verb]) events.push_back({cluster, counts});
    return events;
  }

  std::vector<std::map<std::uint32_t, Sides>> by_verb_;
  std::vector<std::uint32_t> people_;  // By cluster.
  RateComparison comparison_;
};

void compare_allowing_for_people(std::vector<VerbRate>& rates, const RecurringEvents& recurring,
                                 std::size_t verbs, std::uint32_t group,
                                 std::span<const std::uint32_t> strata) {
  const WeightedEvents works(recurring, verbs, group, strata, false);
  const WeightedEvents people(recurring, verbs, group, strata, true);
  for (VerbRate& rate : rates) {
    rate.ratio = works.compare(rate.verb, std::nullopt);
    if (rate.ratio.verdict == RateVerdict::tested)
      rate.ratio = works.compare(rate.verb, people.recurrence(rate.verb));
  }
}

}  // namespace

std::vector<VerbRate> verb_rates(const ActionCounts& counts, std::span<const std::uint32_t> verbs,
                                 std::uint32_t group, std::span<const std::uint32_t> strata,
                                 const RecurringEvents* recurring) {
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
    if (!recurring) rate.ratio = comparison.compare(events);
  }
  if (recurring) compare_allowing_for_people(rates, *recurring, counts.verbs(), group, strata);
  add_shrunken_ratios(rates);
  return rates;
}

}  // namespace connote
