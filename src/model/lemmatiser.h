#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/head_settings.h"
#include "model/reading.h"

namespace connote {

// Gives a word the lemma of its likeliest rule. The encoder sees pieces and not letters, and misspells rare
// lemmas, so a verb's is checked against the verbs of the training text: "sued" gives "sue" and not "sy".
class Lemmatiser {
 public:
  // Reads verbs.txt, a line for each verb: the lemma, its count and its irregular forms.
  Lemmatiser(const std::filesystem::path& model_folder, std::vector<LemmaRule> rules);

  std::size_t rules() const { return rules_.size(); }
  std::string lemma_of(const Word& word, std::span<const float> rule_scores) const;

 private:
  // The known verbs of which a word may be a form.
  std::vector<std::string> possible_verbs(const Word& word) const;

  std::vector<LemmaRule> rules_;
  std::unordered_map<std::string, float> counts_;
  std::unordered_multimap<std::string, std::string> irregular_forms_;
};

}  // namespace connote
