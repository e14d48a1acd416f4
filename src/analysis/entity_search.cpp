#include "analysis/entity_search.h"

#include <fmt/ranges.h>

#include <boost/unordered/unordered_flat_set.hpp>
#include <map>
#include <set>
#include <utility>

#include "read/words.h"
#include "text/institution_name.h"

namespace connote {
namespace {

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  const std::string key = institution_key(name);
  for (const std::string_view word : letter_runs(key)) words.emplace_back(word);
  return words;
}

std::string key_of(std::string_view name) { return fmt::to_string(fmt::join(words_of(name), " ")); }

void add_once(std::vector<IdentityId>& list, IdentityId id) {
  if (list.empty() || list.back() != id) list.push_back(id);
}

// For each scope that people.csv names, who appears there.
std::map<std::string_view, std::set<IdentityId>> casts_of_scopes(const Corpus& corpus) {
  std::map<std::string_view, std::set<IdentityId>> casts;
  for (const PersonRow& row : corpus.user_tables().people) casts[row.scope];
  for (const CorpusDocument& document : corpus.documents()) {
    for (const std::string_view scope : {document.doc_id, document.work}) {
      const std::span<const IdentityId> cast = corpus.identities_in(document);
      if (const auto named = casts.find(scope); named != casts.end())
        named->second.insert(cast.begin(), cast.end());
    }
  }
  return casts;
}

}  // namespace

EntitySearch::EntitySearch(const Corpus& corpus) : corpus_(corpus) {
  for (std::size_t at = 0; at < corpus.identities().size(); ++at) {
    if (!corpus.identities()[at].named) continue;
    for (const std::string& word : words_of(corpus.identities()[at].name)) {
      add_once(by_word_[word], static_cast<IdentityId>(at));
    }
  }
  boost::unordered_flat_set<std::pair<std::string_view, IdentityId>> seen;
  for (const CorpusDocument& document : corpus.documents()) {
    for (std::size_t at = 0; at < document.appearances; ++at) {
      const Appearance& appearance = corpus.appearances_in(document)[at];
      const IdentityId id = corpus.identities_in(document)[at];
      if (appearance.named && appearance.name != corpus.identity(id).name &&
          seen.emplace(appearance.name, id).second) {
        add_once(by_other_name_[key_of(appearance.name)], id);
      }
    }
  }
}

std::vector<IdentityId> EntitySearch::matching(std::string_view typed) const {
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

std::vector<IdentityId> EntitySearch::exactly(std::string_view name, std::vector<IdentityId> matches) const {
  const std::string key = key_of(printable(name));
  std::erase_if(matches, [&](IdentityId id) { return key_of(corpus_.identity(id).name) != key; });
  return matches;
}

std::vector<std::vector<IdentityId>> EntitySearch::of_people_rows() const {
  const auto casts = casts_of_scopes(corpus_);
  return column_of(corpus_.user_tables().people, [&](const PersonRow& row) {
    std::vector<IdentityId> matches = matching(row.entity);
    if (!row.scope.empty())
      std::erase_if(matches, [&](IdentityId id) { return !casts.at(row.scope).contains(id); });
    return matches.size() > 1 ? exactly(row.entity, matches) : matches;
  });
}

}  // namespace connote
