#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lexicon/word_lexicon.h"

namespace connote {

// A lexicon while its file is read.
class LexiconDraft {
 public:
  explicit LexiconDraft(std::string source) { lexicon_.source = std::move(source); }

  // The position of the category of that name, which is added if it is new.
  std::uint32_t category(Category wanted);

  // `word` is as entry_key gives it. The reference lasts until the next word is added.
  WordLexicon::Entry& add(const std::string& word);
  // A word that comes again in a category gets its mean.
  void add(const std::string& word, std::uint32_t category, double weight = 1);
  std::size_t size() const { return lexicon_.entries.size(); }

  void note(std::string_view sentence);
  // Counts a row that lacks its entry or its rating.
  void leave_out(const std::string& place);

  // Throws InputError if no word is in any category.
  WordLexicon finish();

 private:
  WordLexicon lexicon_;
  std::unordered_map<std::string, std::uint32_t> categories_;
  std::unordered_map<std::string, std::size_t> positions_;
  std::vector<std::vector<std::uint32_t>> repeats_;  // In step with the entries and their weights.
  std::size_t left_out_ = 0;
  std::string first_left_out_;
};

}  // namespace connote
