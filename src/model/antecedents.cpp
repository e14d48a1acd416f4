#include "model/antecedents.h"

namespace connote {
namespace {

constexpr std::size_t kNameWords = 4;
constexpr std::array<std::size_t, 11> kBucketEdges = {1, 2, 3, 4, 5, 8, 12, 20, 32, 64, 128};
constexpr std::size_t kBuckets = kBucketEdges.size() + 1;
constexpr std::size_t kMatchKinds = 3;
constexpr std::size_t kQuoteKinds = 5;

std::size_t bucket(std::size_t distance) {
  return std::ranges::upper_bound(kBucketEdges, distance) - kBucketEdges.begin();
}

// Rows of the feature table, as training/network.py lays it out.
std::array<std::size_t, 5> pair_features(const MentionCode& anaphor, const MentionCode& antecedent,
                                         std::size_t steps) {
  const bool shares_word = std::ranges::find_first_of(anaphor.keys, antecedent.keys) != anaphor.keys.end();
  const std::size_t match = shares_word + (shares_word && anaphor.keys == antecedent.keys);
  const std::size_t quoted = 2 * (anaphor.quote > 0) + (antecedent.quote > 0) +
                             (anaphor.quote > 0 && anaphor.quote == antecedent.quote);
  return {bucket(steps), kBuckets + bucket(anaphor.word - antecedent.word),
          2 * kBuckets + bucket(anaphor.sentence - antecedent.sentence), 3 * kBuckets + match,
          3 * kBuckets + kMatchKinds + quoted};
}

}  // namespace

AntecedentScorer::AntecedentScorer(const TensorFile& file, std::size_t width)
    : parts_(file, "mention", "mention_parts", width),
      size_(parts_.outputs() / 4),
      products_(head_layer(file, "pair_products", size_, size_)),
      features_(head_table(file, "pair_features", 3 * kBuckets + kMatchKinds + kQuoteKinds, size_)),
      weights_(head_table(file, "pair_score", 1, size_)) {}

std::vector<MentionCode> AntecedentScorer::encode(std::span<const MentionHead> mentions, Rows states,
                                                  std::span<const Word> words, std::uint32_t first_word,
                                                  std::span<const WordRange> quotes) const {
  const Matrix parts = parts_.apply(states);
  std::vector<MentionCode> codes;
  for (std::size_t at = 0; at < mentions.size(); ++at) {
    const std::uint32_t word = mentions[at].word;
    MentionCode code{{parts.row(at).begin(), parts.row(at).end()}, word, words[word - first_word].sentence};
    if (const auto quote = range_holding(quotes, word)) code.quote = *quote + 1;
    const WordRange name = name_around(words, word - first_word);
    for (const Word& part : words.subspan(name.begin, std::min<std::size_t>(name.size(), kNameWords))) {
      code.keys.emplace_back(part.folded);
    }
    codes.push_back(std::move(code));
  }
  return codes;
}

std::vector<float> AntecedentScorer::score(std::span<const MentionCode> codes) const {
  const MentionCode& anaphor = codes.back();
  const auto part = [&](const MentionCode& code, std::size_t which) {
    return std::span(code.parts).subspan(which * size_, size_);
  };
  std::vector<float> scores;
  scores.reserve(kAntecedentCandidates + 1);
  scores.resize(std::min(codes.size() - 1, kAntecedentCandidates));
  Matrix hidden = Matrix::unset(scores.size(), size_);
  for (std::size_t row = 0; row < scores.size(); ++row) {
    multiply_each(part(anaphor, 1), part(codes[codes.size() - 2 - row], 3), hidden.row(row));
  }
  products_.apply(hidden, hidden);
  for (std::size_t row = 0; row < scores.size(); ++row) {
    const MentionCode& antecedent = codes[codes.size() - 2 - row];
    const auto features = pair_features(anaphor, antecedent, row + 1);
    const auto feature = [&](std::size_t at) { return features_.row(features[at]).data(); };
    add_and_rectify(hidden.row(row), {part(anaphor, 0).data(), part(antecedent, 2).data(), feature(0),
                                      feature(1), feature(2), feature(3), feature(4)});
    scores[row] = dot(hidden.row(row), weights_.row(0));
  }
  scores.push_back(0);
  softmax(scores);
  return scores;
}

}  // namespace connote
