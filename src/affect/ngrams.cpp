#include "affect/ngrams.h"

#include <algorithm>
#include <cmath>

#include "stats/moments.h"

namespace connote {
namespace {

constexpr std::size_t kShortestRun = 3;
constexpr std::size_t kLongestRun = 5;
// An address or a line of code is not worth its runs.
constexpr std::size_t kMostCharacters = 40;

std::vector<std::string> character_runs(const std::string& word) {
  const std::string padded = ' ' + word + ' ';
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at <= padded.size() && starts.size() <= kMostCharacters; ++at) {
    if ((static_cast<unsigned char>(padded[at]) & 0xC0) != 0x80) starts.push_back(at);
  }
  std::vector<std::string> runs;
  for (std::size_t size = kShortestRun; size <= kLongestRun; ++size) {
    for (std::size_t first = 0; first + size < starts.size(); ++first) {
      runs.push_back(padded.substr(starts[first], starts[first + size] - starts[first]));
    }
  }
  return runs;
}

std::vector<double> uses_with_label(const NgramCounts& counts, std::span<const std::size_t> texts,
                                    const Matrix& targets, std::size_t label) {
  std::vector<double> uses(counts.size());
  for (std::size_t row = 0; row < texts.size(); ++row) {
    if (targets(row, label) <= 0) continue;
    for (const FeatureValue& term : counts.in_text(texts[row])) ++uses[term.feature];
  }
  return uses;
}

// How well each of the kept n-grams tells single labels apart: the root of the standard deviation, over the
// labels, of its log probability in naive Bayes.
std::vector<double> tellingness(const NgramCounts& counts, std::span<const std::size_t> texts,
                                const Matrix& targets, std::span<const std::uint32_t> kept) {
  constexpr double kLeastDeviation = 0.01;
  std::vector<Moments> logs(kept.size());
  for (std::size_t label = 0; label < targets.columns(); ++label) {
    const std::vector<double> uses = uses_with_label(counts, texts, targets, label);
    double total = 0;
    for (const std::uint32_t ngram : kept) total += uses[ngram] + 1;
    for (std::size_t at = 0; at < kept.size(); ++at) logs[at].add(std::log((uses[kept[at]] + 1) / total));
  }
  std::vector<double> factors(kept.size());
  std::ranges::transform(logs, factors.begin(), [&](const Moments& ngram) {
    return std::sqrt(std::max(std::sqrt(ngram.squares / ngram.count), kLeastDeviation));
  });
  return factors;
}

// The highest log p(n-gram, side) / (p(n-gram) p(side)), over the texts with and without each label. Bare PMI
// ranks the rarest n-grams first, so each is taken to have a few more uses, spread as the labels are.
std::vector<double> highest_pmi(const NgramCounts& counts, std::span<const std::size_t> texts,
                                const Matrix& targets, std::span<const double> uses) {
  constexpr double kPriorUses = 10;
  std::vector<double> highest(counts.size());
  for (std::size_t label = 0; label < targets.columns(); ++label) {
    const std::vector<double> together = uses_with_label(counts, texts, targets, label);
    double labelled = 0;
    for (std::size_t row = 0; row < texts.size(); ++row) labelled += targets(row, label) > 0 ? 1 : 0;
    const double share = labelled / static_cast<double>(texts.size());
    for (std::size_t ngram = 0; share > 0 && share < 1 && ngram < counts.size(); ++ngram) {
      const double given = (together[ngram] + kPriorUses * share) / (uses[ngram] + kPriorUses);
      highest[ngram] = std::max(highest[ngram], std::log(std::max(given / share, (1 - given) / (1 - share))));
    }
  }
  return highest;
}

}  // namespace

std::uint32_t NgramCounts::number_of(const std::string& ngram) {
  const auto [entry, is_new] = numbers_.try_emplace(ngram, names_.size());
  if (is_new) names_.push_back(ngram);
  return entry->second;
}

void NgramCounts::add_text(std::vector<std::uint32_t> ngrams) {
  std::ranges::sort(ngrams);
  std::vector<FeatureValue> terms;
  for (const std::uint32_t ngram : ngrams) {
    if (terms.empty() || terms.back().feature != ngram) terms.push_back({ngram, 0});
    ++terms.back().value;
  }
  for (FeatureValue& term : terms) term.value = 1 + std::log(term.value);
  texts_.emplace_back(terms.begin(), terms.end());
}

void NgramCounts::add_words(std::span<const std::string> words, std::size_t longest) {
  std::vector<std::uint32_t> ngrams;
  for (std::size_t first = 0; first < words.size(); ++first) {
    std::string ngram;
    for (const std::string& word : words.subspan(first, std::min(longest, words.size() - first))) {
      if (!ngram.empty()) ngram += ' ';
      ngrams.push_back(number_of(ngram += word));
    }
  }
  add_text(std::move(ngrams));
}

void NgramCounts::add_characters(std::span<const std::string> words) {
  std::vector<std::uint32_t> ngrams;
  for (const std::string& word : words) {
    const auto [entry, is_new] = runs_of_word_.try_emplace(word);
    if (is_new) {
      for (const std::string& run : character_runs(word)) entry->second.push_back(number_of(run));
    }
    ngrams.insert(ngrams.end(), entry->second.begin(), entry->second.end());
  }
  add_text(std::move(ngrams));
}

std::span<const FeatureValue> NgramCounts::in_text(std::size_t text) const {
  return text < texts_.size() ? std::span(texts_[text]) : std::span<const FeatureValue>();
}

void NgramFeatures::add(const std::string& name, float factor) {
  positions_.emplace(name, names_.size());
  names_.push_back(name);
  factors_.push_back(factor);
}

std::optional<std::size_t> NgramFeatures::find(const std::string& name) const {
  const auto found = positions_.find(name);
  return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

NgramFeatures choose_ngrams(const NgramCounts& counts, std::span<const std::size_t> texts,
                            const Matrix& targets, AffectTask task, const AffectTraining& options) {
  std::vector<double> uses(counts.size());
  for (const std::size_t text : texts) {
    for (const FeatureValue& term : counts.in_text(text)) ++uses[term.feature];
  }
  const auto fewest = static_cast<double>(std::max<std::size_t>(options.min_count, 1));
  std::vector<std::uint32_t> kept;
  for (std::uint32_t ngram = 0; ngram < counts.size(); ++ngram) {
    if (uses[ngram] >= fewest) kept.push_back(ngram);
  }
  const bool by_pmi = options.prune == Pruning::pmi && kept.size() > options.max_ngrams;
  const std::vector<double> merits = by_pmi ? highest_pmi(counts, texts, targets, uses) : uses;
  // Ties go by spelling, as an n-gram's number depends on texts that may be held out.
  std::ranges::sort(kept, [&](std::uint32_t left, std::uint32_t right) {
    return merits[left] != merits[right] ? merits[left] > merits[right]
                                         : counts.name(left) < counts.name(right);
  });
  kept.resize(std::min(kept.size(), options.max_ngrams));
  const std::vector<double> factors = task == AffectTask::single_label
                                          ? tellingness(counts, texts, targets, kept)
                                          : std::vector<double>(kept.size(), 1);
  NgramFeatures features;
  for (std::size_t at = 0; at < kept.size(); ++at) {
    const double rarity = 1 + std::log((1 + static_cast<double>(texts.size())) / (1 + uses[kept[at]]));
    features.add(counts.name(kept[at]), static_cast<float>(rarity * factors[at]));
  }
  return features;
}

}  // namespace connote
