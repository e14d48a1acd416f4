#include "frames/word_vectors.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <ranges>

#include "text/inflection.h"

namespace connote {
namespace {

// The word that follows `before` in a made-up sentence.
ContextWord word_between(const Model& model, const std::string& before, const std::string& entry,
                         const std::string& after) {
  const std::vector<ContextWord> words = context_words(model, {.text = before + entry + after});
  return *std::ranges::find_if(words, [&](const ContextWord& word) { return word.span.end > before.size(); });
}

void add_to(std::vector<double>& sum, const Meaning& meaning) {
  sum.resize(meaning.size());
  std::ranges::transform(sum, meaning, sum.begin(), std::plus<>());
}

}  // namespace

Meaning Uses::mean() const {
  std::vector<double> sum = sum_;
  for (const Meaning& meaning : made_up_) add_to(sum, meaning);
  for (double& value : sum) value /= static_cast<double>(in_corpus_ + made_up_.size());
  return {sum.begin(), sum.end()};
}

WordVectors::WordVectors(const Model& model, const std::set<std::string>& verbs,
                         const std::set<std::string>& words, std::size_t sample_size)
    : model_(&model), sample_size_(sample_size) {
  for (const std::string& verb : verbs) verbs_[verb];
  for (const std::string& word : words) words_[word];
  tbb::parallel_for_each(verbs_, [&](auto& verb) {
    auto& [lemma, uses] = verb;
    uses.made_up_ = {word_between(model, "She ", third_person(lemma), " him.").meaning,
                     word_between(model, "He ", past_tense(lemma), " her.").meaning,
                     word_between(model, "They will ", lemma, " them.").meaning};
  });
  tbb::parallel_for_each(words_, [&](auto& word) {
    word.second.made_up_ = {word_between(model, "It was the ", word.first, ".").meaning};
  });
}

// A word lexicon rates "bored" apart from "bore", so a lemma's entry takes only forms without their own.
// It says nothing of the names "Bush" and "Hope".
std::vector<Uses*> WordVectors::uses_of(const ContextWord& word) {
  std::vector<Uses*> found;
  const auto look_up = [&](std::map<std::string, Uses>& entries, const std::string& key) {
    const auto entry = entries.find(key);
    if (entry != entries.end()) found.push_back(&entry->second);
    return entry != entries.end();
  };
  if (!word.in_name && !look_up(words_, word.form)) look_up(words_, word.lemma);
  for (const std::string& phrase : word.phrases) look_up(verbs_, phrase);
  return found;
}

void WordVectors::add(std::span<const Document> documents) {
  std::vector<std::vector<ContextWord>> words(documents.size());
  tbb::parallel_for(std::size_t{0}, documents.size(), [&](std::size_t at) {
    words[at] = context_words(*model_, documents[at]);
    std::erase_if(words[at], [&](const ContextWord& word) { return uses_of(word).empty(); });
  });
  for (const ContextWord& word : words | std::views::join) {
    for (Uses* uses : uses_of(word)) {
      add_to(uses->sum_, word.meaning);
      ++uses->in_corpus_;
      if (uses->sample_.size() < sample_size_) {
        uses->sample_.push_back(word.meaning);
      } else if (const std::size_t slot = random_.below(uses->in_corpus_); slot < sample_size_) {
        uses->sample_[slot] = word.meaning;
      }
    }
  }
}

// Spelling settles the third person and -ied. It cannot tell "hoped" from "visited", so other forms are left
// to the model.
std::string lemma_of_entry(const Model& model, const std::string& entry) {
  if (const auto lemma = lemma_of_third_person(entry)) return *lemma;
  const std::string verb = entry.substr(0, entry.find(' '));
  if (verb.ends_with("ied"))
    return *lemma_of_third_person(std::string(entry).replace(verb.size() - 1, 1, "s"));
  const std::string stem =
      word_between(model, verb.ends_with("ing") ? "They keep " : "They ", entry, " them.").lemma;
  const std::string lemma = stem + entry.substr(verb.size());
  const bool has_vowel = stem.find_first_of("aeiouy") != std::string::npos;  // "wring" is no form of "wr".
  return has_vowel && std::ranges::count(inflections(lemma), entry) > 0 ? lemma : entry;
}

}  // namespace connote
