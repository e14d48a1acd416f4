#include "stats/word_rates.h"

#include <algorithm>
#include <cmath>

#include "stats/distributions.h"

namespace connote {
namespace {

double square(double value) { return value * value; }

// The sandwich estimate, clustered by document.
double variance_of_count(const WordRate& rate) {
  const double documents = rate.group.documents;
  if (documents < 2 || rate.uses.count == 0) return rate.uses.count;
  const double residuals =
      rate.uses.squares - 2 * rate.value() * rate.uses.by_size + square(rate.value()) * rate.group.squares;
  return std::max(residuals, 0.0) * documents / (documents - 1);
}

double pooled_rate(std::span<const WordRate> rates) {
  WordRate all;
  for (const WordRate& rate : rates) {
    all.uses.add(rate.uses);
    all.group.add(rate.group);
  }
  return all.value();
}

// The lower limit of a / b from the lower limit of a and the upper limit of b.
double lowest_ratio(double a, double a_low, double b, double b_high) {
  const double numerator = a_low * (2 * a - a_low);
  if (numerator <= 0) return 0;
  return numerator /
         (a * b + std::sqrt(std::max(square(a * b) - numerator * b_high * (2 * b - b_high), 0.0)));
}

}  // namespace

void GroupSize::add(const GroupSize& other) {
  documents += other.documents;
  words += other.words;
  squares += other.squares;
}

LogOdds log_odds(const WordRate& first, const WordRate& second, double prior, double prior_size) {
  const auto uses = [&](const WordRate& rate) { return rate.uses.count + prior; };
  const auto logit = [&](const WordRate& rate) {
    return std::log(uses(rate) / (rate.group.words + prior_size - uses(rate)));
  };
  return {logit(first) - logit(second), std::sqrt(1 / uses(first) + 1 / uses(second))};
}

double burstiness(std::span<const WordRate> rates) {
  double variance = 0;
  double count = 0;
  for (const WordRate& rate : rates) {
    variance += variance_of_count(rate);
    count += rate.uses.count;
  }
  return count > 0 ? std::max(variance / count, 1.0) : 1;
}

std::optional<TestOfRates> rate_difference(const WordRate& first, const WordRate& second) {
  const std::uint64_t fewer = std::min(first.group.documents, second.group.documents);
  if (fewer < kMinClusters) return std::nullopt;
  const WordRate both[] = {first, second};
  double variance = 0;
  for (const WordRate& rate : both) {
    // A small group that happens to lack the word has no spread of its own.
    const double if_alike = burstiness(both) * pooled_rate(both) * rate.group.words;
    variance += std::max(variance_of_count(rate), if_alike) / square(rate.group.words);
  }
  const double statistic = (first.value() - second.value()) / std::sqrt(variance);
  return TestOfRates{statistic, t_p_value(statistic, fewer - 1.0)};
}

double heterogeneity(std::span<const WordRate> rates) {
  const double pooled = pooled_rate(rates);
  double statistic = 0;
  for (const WordRate& rate : rates) statistic += square(rate.value() - pooled) * rate.group.words / pooled;
  return statistic / burstiness(rates);
}

std::vector<PottsScore> normalised_rates(std::span<const WordRate> rates) {
  std::vector<Interval> intervals;
  double sum = 0;
  for (const WordRate& rate : rates) {
    const double inflation = std::max(burstiness(rates), burstiness({&rate, 1}));
    intervals.push_back(wilson_interval(rate.uses.count / inflation, rate.group.words / inflation));
    sum += rate.value();
  }
  std::vector<PottsScore> scores;
  for (std::size_t at = 0; at < rates.size(); ++at) {
    const double own = rates[at].value();
    PottsScore& score = scores.emplace_back(PottsScore{own / sum});
    if (rates[at].group.documents < kMinClusters) continue;
    score.rate_interval = intervals[at];
    if (sum == 0) continue;
    double rest = 0;
    double below = 0;
    double above = 0;
    for (std::size_t other = 0; other < rates.size(); ++other) {
      if (other == at) continue;
      rest += rates[other].value();
      below += square(rates[other].value() - intervals[other].low);
      above += square(intervals[other].high - rates[other].value());
    }
    const double lowest = lowest_ratio(own, intervals[at].low, rest, rest + std::sqrt(above));
    const double lowest_inverse = lowest_ratio(rest, rest - std::sqrt(below), own, intervals[at].high);
    score.share_interval = {lowest / (1 + lowest), 1 / (1 + lowest_inverse)};
  }
  return scores;
}

}  // namespace connote
