#include "affect/features.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace connote {
namespace {

constexpr std::array<std::string_view, 3> kLexiconFeatures = {"_indicator", "_count", "_weighted"};
// How much text is split into words at a time, and how much of that one thread takes.
constexpr std::size_t kRoundBytes = 1 << 19;
constexpr std::size_t kTaskBytes = 1 << 12;

// The end of the run of texts from `first` that reaches this size.
std::size_t end_of_run(std::span<const std::string> texts, std::size_t first, std::size_t bytes) {
  for (std::size_t size = 0; first < texts.size() && size < bytes;) size += 1 + texts[first++].size();
  return first;
}

FeatureSpace::Scaling scaling_of(const Matrix& features, std::span<const std::size_t> texts) {
  // A feature that hardly varies in training must not be blown up.
  constexpr double kLeastDeviation = 0.05;
  std::vector<double> sums(features.columns());
  std::vector<double> squares(features.columns());
  for (const std::size_t text : texts) {
    for (std::size_t column = 0; column < sums.size(); ++column) {
      const double value = features(text, column);
      sums[column] += value;
      squares[column] += value * value;
    }
  }
  FeatureSpace::Scaling scaling;
  const auto count = static_cast<double>(texts.size());
  for (std::size_t column = 0; column < sums.size(); ++column) {
    const double mean = sums[column] / count;
    const double variance =
        std::max(squares[column] / count - mean * mean, kLeastDeviation * kLeastDeviation);
    scaling.means.push_back(static_cast<float>(mean));
    scaling.factors.push_back(static_cast<float>(1 / std::sqrt(variance * static_cast<double>(sums.size()))));
  }
  return scaling;
}

// What each of the texts' n-grams is to the model: its feature and factor, which is zero if it has none.
std::vector<FeatureValue> known_ngrams(const NgramCounts& counts, const NgramFeatures& features,
                                       std::size_t first_feature) {
  std::vector<FeatureValue> known(counts.size());
  for (std::uint32_t ngram = 0; ngram < known.size(); ++ngram) {
    if (const auto position = features.find(counts.name(ngram))) {
      known[ngram] = {static_cast<std::uint32_t>(first_feature + *position), features.factors()[*position]};
    }
  }
  return known;
}

void append_weighted(std::span<const FeatureValue> counts, std::span<const FeatureValue> known,
                     std::vector<FeatureValue>& terms) {
  const std::size_t first = terms.size();
  for (const FeatureValue& count : counts) {
    const FeatureValue& ngram = known[count.feature];
    if (ngram.value > 0) terms.push_back({ngram.feature, count.value * ngram.value});
  }
  // In the model's order, so that sums do not depend on what other texts were read.
  const std::span<FeatureValue> added = std::span(terms).subspan(first);
  std::ranges::sort(added, {}, &FeatureValue::feature);
  float square = 0;
  for (const FeatureValue& term : added) square += term.value * term.value;
  const float factor = 1 / std::sqrt(kNgramKinds * square);
  for (FeatureValue& term : added) term.value *= factor;
}

}  // namespace

FeatureReader::FeatureReader(const FeatureRecipe& recipe, const std::filesystem::path& model_folder)
    : longest_ngram_(recipe.longest_ngram), characters_(recipe.characters), matcher_(recipe.lexicons) {
  if (!recipe.encoder.empty()) encoder_.emplace(model_folder);
}

std::array<std::size_t, kDenseBlocks> FeatureReader::dense_widths() const {
  return {encoder_ ? encoder_->width() : 0, kLexiconFeatures.size() * matcher_.categories().size()};
}

std::vector<std::string> FeatureReader::lexicon_feature_names() const {
  std::vector<std::string> names;
  for (const Category& category : matcher_.categories()) {
    for (const std::string_view ending : kLexiconFeatures)
      names.push_back(category.name + std::string(ending));
  }
  return names;
}

// Counts and sums are damped, as a long text would otherwise outweigh all others.
void FeatureReader::read_dense(std::span<const SegmentedText> texts, std::size_t first,
                               DenseBlocks& dense) const {
  if (encoder_) encoder_->encode(texts, dense[0].slice(first, texts.size()));
  const std::span<const Category> categories = matcher_.categories();
  for (std::size_t at = 0; !categories.empty() && at < texts.size(); ++at) {
    const std::vector<Feature> features = matcher_.features(texts[at].text, texts[at].segmentation);
    auto next = dense[1].row(first + at).begin();
    for (std::size_t category = 0; category < features.size(); ++category) {
      const auto count = static_cast<double>(features[category].count);
      const double weighted = features[category].weighted - count * categories[category].neutral.value_or(0);
      for (const double value : {std::min(count, 1.0), std::log1p(count), std::asinh(weighted)}) {
        *next++ = static_cast<float>(value);
      }
    }
  }
}

RawFeatures FeatureReader::read(std::span<const std::string> texts,
                                const std::function<void(std::size_t)>& on_read) const {
  const auto widths = dense_widths();
  RawFeatures raw{.dense = {Matrix(texts.size(), widths[0]), Matrix(texts.size(), widths[1])}};
  for (std::size_t first = 0; first < texts.size();) {
    const auto round = texts.subspan(first, end_of_run(texts, first, kRoundBytes) - first);
    std::vector<std::size_t> tasks = {0};
    while (tasks.back() < round.size()) tasks.push_back(end_of_run(round, tasks.back(), kTaskBytes));
    std::vector<SegmentedText> read(round.size());
    tbb::parallel_for(std::size_t{1}, tasks.size(), [&](std::size_t task) {
      const std::size_t begin = tasks[task - 1];
      for (std::size_t at = begin; at < tasks[task]; ++at) read[at] = SegmentedText(round[at]);
      read_dense(std::span(read).subspan(begin, tasks[task] - begin), first + begin, raw.dense);
    });
    for (const SegmentedText& text : read) {
      if (longest_ngram_ > 0) raw.ngrams[0].add_words(text.words, longest_ngram_);
      if (characters_) raw.ngrams[1].add_characters(text.words);
      raw.words.push_back(text.words.size());
    }
    first += round.size();
    if (on_read) on_read(first);
  }
  return raw;
}

FeatureSpace FeatureSpace::learn(const RawFeatures& raw, std::span<const std::size_t> texts,
                                 const Matrix& targets, AffectTask task, const AffectTraining& options) {
  FeatureSpace space;
  tbb::parallel_for(std::size_t{0}, kNgramKinds, [&](std::size_t kind) {
    space.ngrams[kind] = choose_ngrams(raw.ngrams[kind], texts, targets, task, options);
  });
  std::ranges::transform(raw.dense, space.dense.begin(),
                         [&](const Matrix& block) { return scaling_of(block, texts); });
  return space;
}

TextDesign FeatureSpace::design(const RawFeatures& raw, std::span<const std::size_t> texts) const {
  const std::array known = {known_ngrams(raw.ngrams[0], ngrams[0], 0),
                            known_ngrams(raw.ngrams[1], ngrams[1], ngrams[0].size())};
  TextDesign design{
      sparse_width(),
      std::vector<std::vector<FeatureValue>>(texts.size()),
      {Matrix(texts.size(), dense[0].means.size()), Matrix(texts.size(), dense[1].means.size())}};
  tbb::parallel_for(std::size_t{0}, texts.size(), [&](std::size_t row) {
    std::vector<FeatureValue>& terms = design.sparse[row];
    terms.reserve(raw.ngrams[0].in_text(texts[row]).size() + raw.ngrams[1].in_text(texts[row]).size());
    for (std::size_t kind = 0; kind < kNgramKinds; ++kind) {
      append_weighted(raw.ngrams[kind].in_text(texts[row]), known[kind], terms);
    }
    for (std::size_t block = 0; block < kDenseBlocks; ++block) {
      const auto& [means, factors] = dense[block];
      for (std::size_t column = 0; column < means.size(); ++column) {
        design.dense[block](row, column) =
            (raw.dense[block](texts[row], column) - means[column]) * factors[column];
      }
    }
  });
  return design;
}

}  // namespace connote
