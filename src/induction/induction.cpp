#include "induction/induction.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "connote/error.h"
#include "induction/random_walk.h"
#include "model/kernels.h"
#include "stats/bootstrap.h"
#include "stats/moments.h"
#include "stats/random.h"

namespace connote {
namespace {

// Both methods are linear in the seeds, so each seed is worked through once and a run only weights the
// results. More seeds than this on a side are dealt into bundles, which are drawn as wholes.
constexpr std::size_t kMostBundles = 32;

struct Draws {
  std::vector<std::vector<std::uint32_t>> bundles;
  // For each run, the weight of a seed in each bundle. A side's seeds sum to 1 or to -1. The first run has
  // all.
  Matrix weights;
};

Draws draw_seeds(SeedRows seeds, std::size_t runs, Random random) {
  const std::array counts = {std::min(seeds[0].size(), kMostBundles),
                             std::min(seeds[1].size(), kMostBundles)};
  Draws draws{std::vector<std::vector<std::uint32_t>>(counts[0] + counts[1]),
              {runs + 1, counts[0] + counts[1]}};
  for (const std::size_t side : {0, 1}) {
    const auto bundles = std::span(draws.bundles).subspan(side * counts[0], counts[side]);
    random.shuffle(seeds[side]);
    for (std::size_t at = 0; at < seeds[side].size(); ++at)
      bundles[at % bundles.size()].push_back(seeds[side][at]);
    for (std::size_t run = 0; run <= runs; ++run) {
      const auto weights = draws.weights.row(run).subspan(side * counts[0], counts[side]);
      float total = 0;
      for (std::size_t draw = 0; draw < bundles.size(); ++draw) {
        const std::size_t bundle = run == 0 ? draw : random.below(bundles.size());
        ++weights[bundle];
        total += static_cast<float>(bundles[bundle].size());
      }
      for (float& weight : weights) weight /= side == 0 ? total : -total;
    }
  }
  return draws;
}

// A word's score in a run.
using Scorer = std::function<double(std::size_t word, std::size_t run)>;

Scorer axis_scorer(Rows vectors, const Draws& draws, bool is_centred_on_texts) {
  Matrix sums(draws.bundles.size(), vectors.columns());
  for (std::size_t bundle = 0; bundle < sums.rows(); ++bundle) {
    for (const std::uint32_t seed : draws.bundles[bundle]) add_scaled(sums.row(bundle), vectors.row(seed));
  }
  Matrix axes(draws.weights.rows(), vectors.columns());
  for (std::size_t run = 0; run < axes.rows(); ++run) {
    for (std::size_t bundle = 0; bundle < sums.rows(); ++bundle) {
      add_scaled(axes.row(run), sums.row(bundle), draws.weights(run, bundle));
    }
  }
  constexpr float kRounding = 1e-12F;
  if (dot(axes.row(0), axes.row(0)) <= kRounding * dot(sums.row(0), sums.row(0))) {
    throw InputError(
        "The positive and negative seeds have the same mean vector, so no axis runs between them.");
  }
  Matrix units = unit_rows(vectors);
  axes = unit_rows(axes);
  // The encoder's origin is the texts' average word, which may lean to one pole. So zero is moved halfway
  // between the poles.
  std::vector<float> middles(axes.rows());
  for (std::size_t bundle = 0; is_centred_on_texts && bundle < sums.rows(); ++bundle) {
    Matrix sum(1, vectors.columns());
    for (const std::uint32_t seed : draws.bundles[bundle]) add_scaled(sum.row(0), units.row(seed));
    for (std::size_t run = 0; run < axes.rows(); ++run)
      middles[run] += std::abs(draws.weights(run, bundle)) * dot(sum.row(0), axes.row(run)) / 2;
  }
  return [axes = std::move(axes), units = std::move(units), middles](std::size_t word, std::size_t run) {
    return std::clamp(dot(units.row(word), axes.row(run)) - middles[run], -1.0F, 1.0F);
  };
}

Scorer walk_scorer(Rows vectors, const Draws& draws, const InduceOptions& options) {
  Matrix starts(vectors.rows(), draws.bundles.size());
  for (std::size_t bundle = 0; bundle < starts.columns(); ++bundle) {
    for (const std::uint32_t seed : draws.bundles[bundle]) starts(seed, bundle) = 1;
  }
  Matrix sizes = draws.weights;
  for (float& weight : sizes.values()) weight = std::abs(weight);
  const auto neighbours = nearest_neighbours(unit_rows(vectors), options.neighbours);
  return [visits = random_walk(neighbours, starts, options.beta), sizes, signs = draws.weights](
             std::size_t word, std::size_t run) {
    const double both = dot(visits.row(word), sizes.row(run));
    return both > 0 ? dot(visits.row(word), signs.row(run)) / both : kUndefined;
  };
}

}  // namespace

std::vector<InducedScore> induce_scores(Rows vectors, const SeedRows& seeds, const InduceOptions& options) {
  const std::size_t fewest = std::min(seeds[0].size(), seeds[1].size());
  const std::size_t runs = fewest > 1 ? options.runs : 0;
  const Draws draws = draw_seeds(seeds, runs, Random(options.seed));
  const Scorer scorer = options.method == Induction::axis
                            ? axis_scorer(vectors, draws, options.vectors.empty())
                            : walk_scorer(vectors, draws, options);
  std::vector<InducedScore> scores(vectors.rows());
  tbb::parallel_for(std::size_t{0}, scores.size(), [&](std::size_t word) {
    const double score = scorer(word, 0);
    std::vector<double> drawn;
    Moments moments;
    double same_sign = 0;
    for (std::size_t run = 1; run <= runs; ++run) {
      const double value = scorer(word, run);
      if (std::isnan(value)) continue;
      moments.add(drawn.emplace_back(value));
      same_sign += value * score > 0 ? 1 : 0;
    }
    const auto interval = fewest >= kMinClusters ? middle_95(std::move(drawn)) : std::nullopt;
    scores[word] = {score, interval.value_or(Interval{kUndefined, kUndefined}), moments.standard_deviation(),
                    runs > 0 ? same_sign / static_cast<double>(runs) : kUndefined};
  });
  return scores;
}

}  // namespace connote
