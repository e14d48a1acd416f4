#include "analysis/name_index.h"

#include <fmt/ranges.h>

#include <utility>

#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (const std::string_view word : letter_runs(name)) words.push_back(fold(word));
  return words;
}

std::string key_of(std::string_view name) { return fmt::to_string(fmt::join(words_of(name), " ")); }

void add_once(std::vector<IdentityId>& list, IdentityId id) {
  if (list.empty() || list.back() != id) list.push_back(id);
}

}  // namespace

NameIndex::NameIndex(const Corpus& corpus) : corpus_(corpus) {
  for (std::size_t at = 0; at < corpus.identities().size(); ++at) {
    if (!corpus.identities()[at].named) continue;
    for (const std::string& word : words_of(corpus.identities()[at].name)) {
      add_once(by_word_[word], static_cast<IdentityId>(at));
    }
  }
  for (const CorpusDocument& document : corpus.documents()) {
    for (std::size_t at = 0; at < document.appearances; ++at) {
      const Appearance& appearance = corpus.appearances_in(document)[at];
      const IdentityId id = corpus.identities_in(document)[at];
      if (appearance.named && appearance.name != corpus.identity(id).name) {
        add_once(by_other_name_[key_of(appearance.name)], id);
      }
    }
  }
}

std::vector<IdentityId> NameIndex::matching(std::string_view typed) const {
  // What a user types need not be valid UTF-8.
  const std::string name = printable(typed);
  std::vector<IdentityId> found;
  bool first = true;
  for (const std::string& word : words_of(name)) {
    const auto with_word = by_word_.find(word);
    if (with_word == by_word_.end()) {
      found.clear();
      break;
    }
    if (std::exchange(first, false)) found = with_word->second;
    std::erase_if(found, [&](IdentityId id) { return !std::ranges::binary_search(with_word->second, id); });
  }
  if (const auto others = by_other_name_.find(key_of(name)); others != by_other_name_.end()) {
    std::ranges::copy(others->second, std::back_inserter(found));
  }
  keep_distinct(found);
  return found;
}

std::vector<IdentityId> NameIndex::exactly(std::string_view name, std::vector<IdentityId> matches) const {
  const std::string key = key_of(printable(name));
  std::erase_if(matches, [&](IdentityId id) { return key_of(corpus_.identity(id).name) != key; });
  return matches;
}

}  // namespace connote
