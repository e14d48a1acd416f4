#include "model/attribution_head.h"

#include "model/head_math.h"

namespace connote {
namespace {

// A word's row: whether it is no attribution, speech or another attribution, such as a belief; what it looks
// for in a source; what it offers as one; and the score for its source being outside the sentence.
constexpr std::size_t kTags = 3;
constexpr std::size_t kPointer = 32;
constexpr std::size_t kColumns = kTags + 2 * kPointer + 1;
// The log-odds that it takes to start or end speech inside a sentence, so that it comes in whole clauses.
constexpr float kCostOfEdge = 1.5F;

float odds_of_speech(std::span<const float> row) {
  return row[1] - std::max(row[0], row[2]) - std::log1p(std::exp(-std::abs(row[0] - row[2])));
}

// The runs of rows with the highest total odds, by Viterbi's method.
std::vector<WordRange> likeliest_runs(Rows scores) {
  // How much better the best path to each word is that has it inside than that which has it outside.
  std::vector<float> leads(scores.rows());
  float lead = 0;
  for (std::size_t at = 0; at < leads.size(); ++at)
    leads[at] = lead = std::clamp(lead, -kCostOfEdge, kCostOfEdge) + odds_of_speech(scores.row(at));
  std::vector<WordRange> runs;
  float threshold = 0;
  for (auto at = static_cast<std::uint32_t>(leads.size()); at-- > 0;) {
    const bool inside = leads[at] > threshold;
    threshold = inside ? -kCostOfEdge : kCostOfEdge;
    if (!inside) continue;
    if (runs.empty() || runs.back().begin != at + 1) runs.push_back({at + 1, at + 1});
    --runs.back().begin;
  }
  std::ranges::reverse(runs);
  return runs;
}

// Nothing if it is outside the sentence.
std::optional<std::uint32_t> source_of(WordRange run, Rows scores) {
  std::array<float, kPointer> query{};
  float best = 0;
  for (std::uint32_t at = run.begin; at < run.end; ++at) {
    add_scaled(query, scores.row(at).subspan(kTags, kPointer), 1 / std::sqrt(float{kPointer}));
    best += scores.row(at).back();
  }
  std::optional<std::uint32_t> source;
  for (std::uint32_t at = 0; at < scores.rows(); ++at) {
    const float score = dot(query, scores.row(at).subspan(kTags + kPointer, kPointer));
    if (score > best && !run.contains(at)) std::tie(source, best) = std::pair(at, score);
  }
  return source;
}

}  // namespace

AttributionHead::AttributionHead(const TensorFile& file, std::size_t width)
    : scores_(head_layer(file, "speech", width, kColumns)) {}

std::vector<Attribution> AttributionHead::find(std::span<const WordRange> stretches, Rows contexts) const {
  const Matrix scores = scores_.apply(contexts);
  std::vector<Attribution> found;
  for (std::size_t first = 0; const WordRange stretch : stretches) {
    const Rows own = scores.slice(first, stretch.size());
    for (const WordRange run : likeliest_runs(own)) {
      if (const auto source = source_of(run, own))
        found.push_back({{stretch.begin + run.begin, stretch.begin + run.end}, stretch.begin + *source});
    }
    first += stretch.size();
  }
  return found;
}

}  // namespace connote
