#include "connote/induce.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "induction/corpus_words.h"
#include "induction/induction.h"
#include "induction/neighbours.h"
#include "induction/seeds.h"
#include "induction/vocabulary.h"
#include "lexicon/score_name.h"
#include "model/kernels.h"
#include "model/model_folder.h"
#include "model/text_encoder.h"
#include "text/wording.h"

namespace connote {
namespace {

bool has_texts(const InduceOptions& options) { return !options.inputs.empty() || options.study; }

void check(const InduceOptions& options) {
  constexpr std::size_t kMostNeighbours = 500;
  constexpr std::size_t kMostRuns = 10'000;
  constexpr double kHighestBeta = 0.99;
  check_score_name(options.name);
  if (!has_texts(options) && options.vectors.empty()) {
    throw InputError("Name the texts or the study to read, or a file of word vectors with ⟨vectors⟩.");
  }
  if (!has_texts(options) && (asks_about_people(options) || options.around ||
                              !options.filters.where.empty() || !options.filters.mentioning.empty())) {
    throw InputError("There are no texts to narrow. Name them, or their study, beside ⟨vectors⟩.");
  }
  if (options.neighbours < 1 || options.neighbours > kMostNeighbours) {
    throw InputError(fmt::format("⟨neighbours⟩ must be from 1 to {}.", kMostNeighbours));
  }
  if (!(options.beta > 0 && options.beta <= kHighestBeta)) {
    throw InputError(fmt::format("⟨beta⟩ must be above 0 and at most {}.", kHighestBeta));
  }
  if (options.runs > kMostRuns) throw InputError(fmt::format("⟨runs⟩ must be at most {}.", kMostRuns));
}

// The words that are used often enough, but for seeds.
std::set<std::string> common_words(const CorpusWords& corpus, const InduceOptions& options,
                                   std::vector<std::string>& notes) {
  std::vector<const CorpusWords::value_type*> words;
  for (const auto& word : corpus) {
    if (word.second.count >= options.min_count) words.push_back(&word);
  }
  if (words.empty()) {
    throw InputError(
        fmt::format("The texts have no word to score that they use {}. Give more text, or lower ⟨min-count⟩.",
                    counted(options.min_count, "time")));
  }
  if (words.size() < corpus.size()) {
    notes.push_back(fmt::format("Words left out for being used fewer than {} times: {}.", options.min_count,
                                corpus.size() - words.size()));
  }
  if (options.max_words > 0 && words.size() > options.max_words) {
    notes.push_back(fmt::format("Only the {} commonest of {} words are scored. ⟨max-words 0⟩ takes all.",
                                options.max_words, words.size()));
    std::ranges::stable_sort(words, std::greater<>(), [](const auto* word) { return word->second.count; });
    words.resize(options.max_words);
  }
  std::set<std::string> chosen;
  for (const auto* word : words) chosen.insert(word->first);
  return chosen;
}

std::vector<float> made_up_use(const TextEncoder& encoder, const std::string& word) {
  constexpr std::size_t kPosition = 2;
  const std::string sentence = fmt::format("It was {} .", word);
  std::vector<float> found;
  encoder.read_words(SegmentedText(sentence), [&](std::size_t at, std::span<const float> state) {
    if (at == kPosition) found.assign(state.begin(), state.end());
  });
  return found;
}

// The encoder's states all share a large part, which would swamp their cosines. Each seed then counts alike.
void centre_and_scale(Vocabulary& vocabulary) {
  const MutableRows vectors(vocabulary.values.data(), vocabulary.words.size(), vocabulary.width);
  std::vector<float> sum(vocabulary.width);
  for (std::size_t row = 0; row < vectors.rows(); ++row) add_scaled(sum, vectors.row(row));
  for (std::size_t row = 0; row < vectors.rows(); ++row) {
    add_scaled(vectors.row(row), sum, -1 / static_cast<float>(vectors.rows()));
  }
  std::ranges::copy(unit_rows(vectors).values(), vocabulary.values.begin());
}

Vocabulary encoder_vectors(const TextEncoder& encoder, const CorpusWords& corpus, std::set<std::string> words,
                           const std::set<std::string>& seeds) {
  std::vector<std::string> absent;
  for (const std::string& seed : seeds) {
    if (!corpus.contains(seed) && segment(seed).words.size() != 1) continue;
    words.insert(seed);
    if (!corpus.contains(seed)) absent.push_back(seed);
  }
  Vocabulary vocabulary{.words = {words.begin(), words.end()}, .width = corpus.begin()->second.states.size()};
  vocabulary.values.resize(words.size() * vocabulary.width);
  for (std::size_t row = 0; row < words.size(); ++row) {
    const std::span<float> vector =
        std::span(vocabulary.values).subspan(row * vocabulary.width, vocabulary.width);
    if (const auto used = corpus.find(vocabulary.words[row]); used != corpus.end()) {
      add_scaled(vector, used->second.states, 1 / static_cast<float>(used->second.count));
    } else {
      std::ranges::copy(made_up_use(encoder, vocabulary.words[row]), vector.begin());
    }
  }
  if (words.size() > 1) centre_and_scale(vocabulary);
  if (!absent.empty()) {
    vocabulary.notes.push_back(fmt::format(
        "Seeds that the texts lack, and that a made-up sentence stands in for: {}.", listed(absent)));
  }
  return vocabulary;
}

Vocabulary gather(const InduceOptions& options, const std::set<std::string>& seeds, CorpusWords& corpus,
                  std::vector<std::string>& notes) {
  if (!has_texts(options)) return read_vector_file(options.vectors, {seeds, options.max_words});
  const auto texts = open_texts(options);
  std::optional<TextEncoder> encoder;
  if (options.vectors.empty()) encoder.emplace(model_folder(options.model));
  corpus = corpus_words(*texts, encoder ? &*encoder : nullptr);
  std::ranges::move(texts->notes(), std::back_inserter(notes));
  const std::set<std::string> words = common_words(corpus, options, notes);
  if (encoder) return encoder_vectors(*encoder, corpus, words, seeds);
  Vocabulary vocabulary = read_vector_file(
      options.vectors, {seeds, 0, [&](const std::string& word) { return words.contains(word); }});
  const auto found =
      std::ranges::count_if(vocabulary.words, [&](const auto& word) { return words.contains(word); });
  if (found < std::ssize(words)) {
    notes.push_back(
        fmt::format("Words of the texts left out for having no vector: {}.", words.size() - found));
  }
  return vocabulary;
}

SeedRows rows_of_seeds(const Seeds& seeds, const Vocabulary& vocabulary, std::vector<std::string>& notes) {
  std::unordered_map<std::string_view, std::uint32_t> positions;
  for (const std::string& word : vocabulary.words) positions.emplace(word, positions.size());
  SeedRows rows;
  for (std::size_t side = 0; side < rows.size(); ++side) {
    std::vector<std::string> missing;
    for (const std::string& seed : seeds.words[side]) {
      const auto found = positions.find(seed);
      found == positions.end() ? missing.push_back(seed) : rows[side].push_back(found->second);
    }
    const std::string names = listed(missing);
    if (rows[side].empty())
      throw InputError(fmt::format("No {} seed has a vector: {}.", kPoleNames[side], names));
    if (!missing.empty())
      notes.push_back(
          fmt::format("These {} seeds have no vector, and are not used: {}.", kPoleNames[side], names));
  }
  if (const std::size_t fewest = std::min(rows[0].size(), rows[1].size()); fewest < kMinClusters) {
    notes.push_back(
        fmt::format("Intervals take {} seeds a side, and a standard deviation takes 2.", kMinClusters));
  }
  return rows;
}

struct Entry {
  std::string_view word;
  InducedScore induced;
};

}  // namespace

Table induce_lexicon(const InduceOptions& options) {
  check(options);
  const Seeds seeds(options);
  std::vector<std::string> notes = seeds.notes;
  const std::set<std::string> all_seeds = seeds.both();
  CorpusWords corpus;
  const Vocabulary vocabulary = gather(options, all_seeds, corpus, notes);
  std::ranges::copy(vocabulary.notes, std::back_inserter(notes));
  const std::vector<InducedScore> scores =
      induce_scores(vocabulary.vectors(), rows_of_seeds(seeds, vocabulary, notes), options);
  std::vector<Entry> entries;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    if (!std::isnan(scores[at].score)) entries.push_back({vocabulary.words[at], scores[at]});
  }
  if (entries.size() < scores.size()) {
    notes.push_back(fmt::format("Words left out as no walk reaches them: {}. Raise ⟨neighbours⟩.",
                                scores.size() - entries.size()));
  }
  std::ranges::sort(entries, {},
                    [](const Entry& entry) { return std::pair(-entry.induced.score, entry.word); });
  const auto induced = column_of(entries, &Entry::induced);
  TableBuilder table;
  table.add("word", entries, &Entry::word)
      .add(options.name, induced, &InducedScore::score)
      .add(options.name + "_low", induced, [](const InducedScore& word) { return word.interval.low; })
      .add(options.name + "_high", induced, [](const InducedScore& word) { return word.interval.high; })
      .add(options.name + "_sd", induced, &InducedScore::sd)
      .add("confidence", induced, &InducedScore::confidence);
  if (has_texts(options)) {
    table.add("count", entries, [&](const Entry& entry) { return corpus[std::string(entry.word)].count; })
        .add("documents", entries,
             [&](const Entry& entry) { return corpus[std::string(entry.word)].documents; });
  }
  return answering("lexicon induce",
                   table
                       .add("seed", entries,
                            [&](const Entry& entry) { return all_seeds.contains(std::string(entry.word)); })
                       .finish(std::move(notes)));
}

}  // namespace connote
