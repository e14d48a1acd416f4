#include "frames/frame_evaluation.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <ranges>

namespace connote {
namespace {

constexpr std::size_t kSeeds = 10;

// Numbers the verbs, so that the bootstrap draws all predictions about one together.
class VerbNumbers {
 public:
  std::size_t operator()(const std::string& lemma) {
    return numbers_.emplace(lemma, numbers_.size()).first->second;
  }

 private:
  std::map<std::string, std::size_t> numbers_;
};

template <typename Items, typename SignOf>
Sign commonest(const Items& items, SignOf sign_of) {
  Polarity votes{0, 0, 0};
  for (const auto& item : items) {
    const Sign sign = std::invoke(sign_of, item);
    ++(sign == Sign::negative ? votes.negative : sign == Sign::neutral ? votes.neutral : votes.positive);
  }
  return votes.likeliest();
}

// The test verbs play no part, and the development verbs only choose the settings.
PolarityHead fit_split(const PolarityFitter& fitter, const VerbSplit& split) {
  return fitter.fit(split.train, fitter.choose(std::array{split.train, split.dev}));
}

void record(Trial& trial, const LabelledVerb& verb, Sign predicted, Sign majority, std::size_t unit,
            std::size_t split = 0) {
  trial.predictions.push_back({class_of(verb.sign), class_of(predicted), unit, std::nullopt, split});
  trial.majority.push_back({class_of(verb.sign), class_of(majority), unit, std::nullopt, split});
}

LabelledVerbs sentences_of(const LabelledVerbs& verbs, FrameDimension dimension,
                           std::span<const RatedSentence> sentences) {
  LabelledVerbs found;
  for (const RatedSentence& sentence : sentences) {
    if (sentence.signs.contains(dimension) &&
        std::ranges::count(verbs, sentence.lemma, &LabelledVerb::lemma) > 0) {
      found.push_back({sentence.lemma, sentence.signs.at(dimension), sentence.meaning});
    }
  }
  return found;
}

}  // namespace

std::vector<VerbSplit> seeded_thirds(const LabelledVerbs& verbs) {
  std::vector<VerbSplit> splits;
  for (std::size_t seed = 0; seed < kSeeds; ++seed) {
    std::vector<LabelledVerbs> thirds = deal(verbs, 3, seed);
    splits.push_back({std::move(thirds[0]), std::move(thirds[1]), std::move(thirds[2])});
  }
  return splits;
}

std::vector<Trial> held_out_verbs(const PolarityFitter& fitter, FrameDimension dimension,
                                  std::span<const VerbSplit> splits, const WordVectors& vectors) {
  std::vector<PolarityHead> heads(splits.size());
  tbb::parallel_for(std::size_t{0}, splits.size(),
                    [&](std::size_t at) { heads[at] = fit_split(fitter, splits[at]); });
  Trial type{2, dimension, "type"};
  Trial token{2, dimension, "token"};
  VerbNumbers number;
  for (std::size_t at = 0; at < splits.size(); ++at) {
    const auto predict = [&](const Meaning& meaning) { return heads[at](meaning).likeliest(); };
    const Sign majority = commonest(splits[at].train, &LabelledVerb::sign);
    for (const LabelledVerb& verb : splits[at].test) {
      record(type, verb, predict(verb.meaning), majority, number(verb.lemma), at);
      record(token, verb, commonest(vectors.verb(verb.lemma).sample(), predict), majority, number(verb.lemma),
             at);
    }
  }
  return {type, token};
}

std::vector<Trial> held_out_sentences(const PolarityFitter& fitter, FrameDimension dimension,
                                      const VerbSplit& split, std::span<const RatedSentence> sentences) {
  const VerbSplit rated{sentences_of(split.train, dimension, sentences),
                        sentences_of(split.dev, dimension, sentences),
                        sentences_of(split.test, dimension, sentences)};
  if (rated.test.empty()) return {};
  const PolarityHead from_verbs = fit_split(fitter, split);
  const Sign majority = commonest(split.train, &LabelledVerb::sign);
  std::vector<Trial> trials;
  const auto run = [&](const char* level, const auto& predict) {
    Trial& trial = trials.emplace_back(Trial{3, dimension, level});
    VerbNumbers number;
    for (const LabelledVerb& use : rated.test)
      record(trial, use, predict(use).likeliest(), majority, number(use.lemma));
  };
  run("verb", [&](const LabelledVerb& use) {
    return from_verbs(std::ranges::find(split.test, use.lemma, &LabelledVerb::lemma)->meaning);
  });
  run("sentence", [&](const LabelledVerb& use) { return from_verbs(use.meaning); });
  if (rated.train.empty() || rated.dev.empty()) return trials;
  const PolarityHead from_sentences = fit_split(fitter, rated);
  run("sentence_training", [&](const LabelledVerb& use) { return from_sentences(use.meaning); });
  return trials;
}

std::vector<Trial> ranked_pairs(std::span<const std::vector<RankedEntity>> steps) {
  std::vector<Trial> trials;
  for (const auto& [level, score] : {std::pair{"heads", &RankedEntity::by_heads},
                                     {"lexicon", &RankedEntity::by_lexicon},
                                     {"frequency", &RankedEntity::mentions}}) {
    Trial& trial = trials.emplace_back(Trial{4, FrameDimension::power, level});
    for (const std::vector<RankedEntity>& step : steps) {
      for (const RankedEntity& higher : step) {
        for (const RankedEntity& lower : step) {
          if (higher.rated <= lower.rated) continue;
          trial.predictions.push_back(
              {1, higher.*score > lower.*score ? 1U : 0U, higher.entity, lower.entity});
        }
      }
    }
  }
  return trials;
}

}  // namespace connote
