#include "stats/crossed.h"

#include <algorithm>
#include <array>

#include "stats/crossed_jackknife.h"

namespace connote {
namespace {

// Of the first side's mean less the second's, which is zero if there is none.
class Means {
 public:
  void add(const WeightedTotal& total, double sign) {
    sums_[total.is_second] += sign * total.sum;
    counts_[total.is_second] += sign * total.count;
  }

  double value(bool has_second) const {
    return sums_[0] / counts_[0] - (has_second ? sums_[1] / counts_[1] : 0);
  }
  double share_of(const WeightedTotal& total) const { return total.count / counts_[total.is_second]; }

 private:
  std::array<double, 2> sums_{};
  std::array<double, 2> counts_{};
};

// The jackknife of one mean, or of a difference.
struct MeansJackknife {
  explicit MeansJackknife(const CrossedSample& first, const CrossedSample* second = nullptr)
      : jackknife(first, second), has_second(second != nullptr) {
    for (const WeightedTotal& total : jackknife.totals()) all.add(total, 1);
  }

  double value() const { return all.value(has_second); }

  CrossedJackknife::Shift shift() const {
    return [this](std::span<const std::uint32_t> left_out) {
      Means rest = all;
      for (const std::uint32_t at : left_out) rest.add(jackknife.totals()[at], -1);
      return rest.value(has_second) - value();
    };
  }

  CrossedJackknife::Pull pull() const {
    return [this](const WeightedTotal& total) { return all.share_of(total); };
  }

  Estimate estimate() const { return jackknife.estimate(value(), shift(), pull()); }

  CrossedJackknife jackknife;
  bool has_second;
  Means all;
};

using ByPerson = boost::unordered_flat_map<std::uint64_t, CrossedTotal>;

ByPerson by_person(const CrossedSample& sample) {
  ByPerson people;
  for (const CrossedTotal& total : sample.totals) {
    CrossedTotal& own = people.try_emplace(total.person, total.person).first->second;
    own.sum += total.sum;
    own.count += total.count;
  }
  return people;
}

// Sums over people, from which some can be taken out.
struct PeopleSums {
  double people = 0;
  double means = 0;
  double sum = 0;
  double count = 0;

  void add(double own_sum, double own_count, double sign) {
    if (own_count <= 0) return;
    *this = {people + sign, means + sign * own_sum / own_count, sum + sign * own_sum,
             count + sign * own_count};
  }
};

}  // namespace

Estimate crossed_mean(const CrossedSample& sample) { return MeansJackknife(sample).estimate(); }

Estimate crossed_difference(const CrossedSample& first, const CrossedSample& second) {
  return MeansJackknife(first, &second).estimate();
}

struct CrossedWhole::State {
  ByPerson people;
  std::vector<CrossedTotal> largest_first;
  PeopleSums sums;
  std::size_t fewest = 0;
  Margins margins;
};

CrossedWhole::CrossedWhole(const CrossedSample& whole) : state_(std::make_unique<State>(by_person(whole))) {
  for (const auto& [person, own] : state_->people) state_->largest_first.push_back(own);
  std::ranges::sort(state_->largest_first, std::greater(),
                    [](const CrossedTotal& own) { return std::pair(own.count, own.person); });
  for (const CrossedTotal& own : state_->largest_first) state_->sums.add(own.sum, own.count, 1);
  const MeansJackknife means(whole);
  state_->fewest = means.jackknife.fewest();
  state_->margins = means.jackknife.margins(means.shift(), means.pull(), true);
}

CrossedWhole::~CrossedWhole() = default;

std::optional<CrossedWhole::Rest> CrossedWhole::without(const CrossedSample& part) const {
  constexpr double kLargestPart = 0.01;
  const ByPerson taken = by_person(part);
  PeopleSums rest = state_->sums;
  double largest = 0;
  double weight = 0;
  for (const auto& [person, own] : taken) {
    const CrossedTotal& all = state_->people.at(person);
    rest.add(all.sum, all.count, -1);
    rest.add(all.sum - own.sum, all.count - own.count, 1);
    largest = std::max(largest, all.count - own.count);
    if (own.count > 0)
      weight += own.count /
                (part.weighting == Weighting::people ? all.count * state_->sums.people : state_->sums.count);
  }
  if (weight > kLargestPart) return std::nullopt;
  const auto other = std::ranges::find_if(
      state_->largest_first, [&](const CrossedTotal& own) { return !taken.contains(own.person); });
  if (other != state_->largest_first.end()) largest = std::max(largest, other->count);

  const double mean = part.weighting == Weighting::people ? rest.means / rest.people : rest.sum / rest.count;
  const MeansJackknife means(part);
  const std::size_t fewest = means.jackknife.fewest();
  const Margins margins = fewest < kMinClusters
                              ? Margins()
                              : means.jackknife.margins(means.shift(), means.pull(), false, &state_->margins);
  return Rest{estimate_from(mean, state_->fewest, state_->margins),
              estimate_from(means.value() - mean, fewest, margins), static_cast<std::size_t>(rest.people),
              largest / rest.count};
}

}  // namespace connote
