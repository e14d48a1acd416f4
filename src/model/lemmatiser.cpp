#include "model/lemmatiser.h"

#include <unicode/utf8.h>

#include <fstream>
#include <sstream>

#include "model/head_math.h"
#include "text/inflection.h"

namespace connote {
namespace {

std::string apply_rule(const std::string& word, const LemmaRule& rule) {
  std::size_t end = word.size();
  for (std::size_t dropped = 0; dropped < rule.drop && end > 0; ++dropped) U8_BACK_1_UNSAFE(word, end);
  return end == 0 && rule.add.empty() ? word : word.substr(0, end) + rule.add;
}

}  // namespace

Lemmatiser::Lemmatiser(const std::filesystem::path& model_folder, std::vector<LemmaRule> rules)
    : rules_(std::move(rules)) {
  std::ifstream file(model_folder / "verbs.txt");
  std::istringstream fields;
  for (std::string line, verb; std::getline(file, line);) {
    fields.clear();
    fields.str(line);
    fields >> verb;
    fields >> counts_[verb];
    for (std::string form; fields >> form;) irregular_forms_.emplace(form, verb);
  }
  if (counts_.empty()) throw incomplete_model(model_folder / "verbs.txt");
}

std::vector<std::string> Lemmatiser::possible_verbs(const Word& word) const {
  const bool uninflected = word.form == Form::base || word.form == Form::present;
  if (uninflected && counts_.contains(word.folded)) return {word.folded};
  std::vector<std::string> verbs;
  for (auto [entry, end] = irregular_forms_.equal_range(word.folded); entry != end; ++entry)
    verbs.push_back(entry->second);
  std::ranges::move(regular_lemmas(word.folded), std::back_inserter(verbs));
  std::erase_if(verbs, [&](const std::string& verb) { return !counts_.contains(verb); });
  // "Put" and "shed" are their own pasts.
  if (verbs.empty() && counts_.contains(word.folded)) verbs.push_back(word.folded);
  return verbs;
}

std::string Lemmatiser::lemma_of(const Word& word, std::span<const float> rule_scores) const {
  constexpr float kOddsOfModelsChoice = 10;
  std::string chosen = apply_rule(word.folded, rules_[best_of(rule_scores)]);
  if (word.word_class != WordClass::verb) return chosen;
  const std::vector<std::string> verbs = possible_verbs(word);
  if (verbs.empty()) return chosen;
  return std::ranges::max(verbs, {}, [&](const std::string& verb) {
    return std::pair((1 + counts_.at(verb)) * (verb == chosen ? kOddsOfModelsChoice : 1),
                     std::string_view(verb));
  });
}

}  // namespace connote
