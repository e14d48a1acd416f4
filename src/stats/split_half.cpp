#include "stats/split_half.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

#include "stats/moments.h"
#include "stats/random.h"

namespace connote {
namespace {

constexpr std::size_t kSplits = 100;

// An item in one split.
struct Halves {
  std::uint32_t unit = 0;  // Its position among the items that are resampled.
  std::array<float, 2> results{};
  std::array<float, 2> ranks{};
};

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The values come in random order, so the first of the commonest settles a tie by lot.
double commonest(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  return std::ranges::max(values, {},
                          [&](double value) { return std::ranges::equal_range(sorted, value).size(); });
}

// Equal results share the mean of their ranks.
void rank(std::vector<Halves>& split, std::size_t half) {
  const auto result = [half](const Halves& item) { return item.results[half]; };
  std::ranges::sort(split, {}, [&](const Halves& item) { return std::pair(result(item), item.unit); });
  for (auto first = split.begin(); first != split.end();) {
    const auto end = std::ranges::upper_bound(first, split.end(), result(*first), {}, result);
    const auto middle = static_cast<float>((first - split.begin()) + (end - split.begin())) / 2;
    for (; first != end; ++first) first->ranks[half] = middle;
  }
}

class Splitter {
 public:
  Splitter(std::span<const std::vector<Judgement>> questions, CodeScale scale, std::uint64_t seed)
      : questions_(questions), scale_(scale), random_(seed) {
    std::vector<std::size_t> counts;
    for (const ItemValue& given : questions | std::views::join | std::views::join) {
      counts.resize(std::max(counts.size(), given.item + 1));
      ++counts[given.item];
    }
    values_.resize(counts.size());
    for (std::size_t item = 0; item < counts.size(); ++item) {
      if (counts[item] > 1) items_.push_back(item);
    }
  }

  std::size_t items() const { return items_.size(); }

  std::vector<Halves> next() {
    for (std::vector<double>& values : values_ | std::views::join) values.clear();
    for (const std::vector<Judgement>& judgements : questions_) {
      std::size_t turn = random_.below(2);
      for (const std::size_t at : random_.sample(judgements.size(), judgements.size())) {
        for (const ItemValue& given : judgements[at]) values_[given.item][turn % 2].push_back(given.value);
        ++turn;
      }
    }
    const auto result = scale_ == CodeScale::nominal ? commonest : mean_of;
    std::vector<Halves> split;
    for (std::uint32_t unit = 0; unit < items_.size(); ++unit) {
      const auto& [first, second] = values_[items_[unit]];
      if (first.empty() || second.empty()) continue;
      split.push_back({unit, {static_cast<float>(result(first)), static_cast<float>(result(second))}});
    }
    if (scale_ == CodeScale::interval) {
      rank(split, 0);
      rank(split, 1);
    }
    return split;
  }

 private:
  std::span<const std::vector<Judgement>> questions_;
  CodeScale scale_;
  Random random_;
  std::vector<std::size_t> items_;
  std::vector<std::array<std::vector<double>, 2>> values_;
};

// Pearson's r, Spearman's, and the share of equal results.
std::vector<double> compare(std::span<const Halves> split, std::span<const double> weights) {
  PairedMoments results;
  PairedMoments ranks;
  Moments equal;
  for (const Halves& item : split) {
    results.add(item.results[0], item.results[1], weights[item.unit]);
    ranks.add(item.ranks[0], item.ranks[1], weights[item.unit]);
    equal.add(item.results[0] == item.results[1] ? 1 : 0, weights[item.unit]);
  }
  return {results.correlation(), ranks.correlation(), equal.count > 0 ? equal.mean : kUndefined};
}

// The formula has no meaning for halves that do not correlate.
double stepped_up(double r) { return r <= 0 ? 0 : 2 * r / (1 + r); }

}  // namespace

SplitHalf split_half(std::span<const std::vector<Judgement>> questions, CodeScale scale, std::uint64_t seed) {
  Splitter splitter(questions, scale, seed);
  std::vector<std::vector<Halves>> splits(kSplits);
  std::ranges::generate(splits, [&] { return splitter.next(); });
  std::size_t turn = 0;
  std::vector<Resampled> figures = bootstrap(splitter.items(), [&](std::span<const double> weights) {
    return compare(splits[turn++ % kSplits], weights);
  });
  std::array<Moments, 3> means;
  const std::vector<double> once(splitter.items(), 1);
  for (const std::vector<Halves>& split : splits) {
    const std::vector<double> values = compare(split, once);
    for (std::size_t at = 0; at < means.size(); ++at) {
      if (!std::isnan(values[at])) means[at].add(values[at]);
    }
  }
  for (std::size_t at = 0; at < means.size(); ++at) {
    figures[at].value = means[at].count > 0 ? means[at].mean : kUndefined;
  }
  const Resampled undefined{kUndefined};
  if (scale == CodeScale::nominal) return {splitter.items(), undefined, undefined, undefined, figures[2]};
  Resampled whole{stepped_up(figures[0].value)};
  if (const auto& halves = figures[0].interval) {
    whole.interval = {stepped_up(halves->low), stepped_up(halves->high)};
  }
  return {splitter.items(), figures[0], figures[1], whole, undefined};
}

}  // namespace connote
