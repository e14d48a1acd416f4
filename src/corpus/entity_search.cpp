#include "corpus/entity_search.h"

#include <fmt/ranges.h>

#include <boost/unordered/unordered_flat_set.hpp>
#include <map>
#include <set>
#include <utility>

#include "corpus/scan.h"
#include "read/words.h"
#include "text/institution_name.h"

namespace connote {
namespace {

// Beside someone with this many times their mentions, a namesake is a stray.
constexpr std::size_t kTimesAsMany = 20;

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  const std::string key = institution_key(name);
  for (const std::string_view word : letter_runs(key)) words.emplace_back(word);
  return words;
}

std::string key_of(std::string_view name) { return fmt::to_string(fmt::join(words_of(name), " ")); }

Selection everything(const Corpus& corpus) {
  return {.documents = std::vector(corpus.documents().size(), true)};
}

// Without the strays.
std::vector<IdentityId> usual_ones(const std::map<IdentityId, std::size_t>& uses) {
  std::size_t most = 0;
  for (const auto& [id, count] : uses) most = std::max(most, count);
  std::vector<IdentityId> found;
  for (const auto& [id, count] : uses) {
    if (kTimesAsMany * count > most) found.push_back(id);
  }
  return found;
}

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

void EntitySearch::prepare(const std::vector<std::string>& typed) const {
  const std::size_t before = prepared_.size();
  for (const std::string& name : typed) filter_.add(*prepared_.insert(key_of(printable(name))).first);
  if (prepared_.size() == before) return;
  by_word_.clear();
  by_other_name_.clear();
  uses_.reset();
  for (std::uint32_t at = 0; at < corpus_.identities().size(); ++at) {
    const Identity& identity = corpus_.identities()[at];
    if (!identity.named || !filter_.may_have(identity.name)) continue;
    for (const std::string& word : words_of(identity.name)) add_once(by_word_[word], IdentityId{at});
  }
  const std::vector<bool> may_match =
      column_of(corpus_.found().names, [&](std::string_view name) { return filter_.may_have(name); });
  boost::unordered_flat_set<std::pair<std::uint32_t, IdentityId>> seen;
  for (const CorpusDocument& document : corpus_.documents()) {
    const std::span<const PackedAppearance> appearances = corpus_.appearances_in(document);
    for (std::size_t at = 0; at < appearances.size(); ++at) {
      if (!appearances[at].named || !may_match[appearances[at].name]) continue;
      const IdentityId id = corpus_.identities_in(document)[at];
      const std::string_view name = corpus_.found().names[appearances[at].name];
      if (seen.emplace(appearances[at].name, id).second && name != corpus_.identity(id).name)
        add_once(by_other_name_[key_of(name)], id);
    }
  }
}

std::vector<IdentityId> EntitySearch::matching(std::string_view typed) const {
  // What a user types need not be valid UTF-8.
  const std::string name = printable(typed);
  prepare({name});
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
  if (!found.empty()) return found;
  Uses uses = uses_of(name, true);
  if (uses.empty()) uses = uses_of(name, false);
  return usual_ones(uses);
}

void EntitySearch::read_uses() const {
  boost::unordered_flat_map<std::pair<std::string, IdentityId>, std::size_t> forms;
  scan<MentionRow>(corpus_, everything(corpus_), {"mention", "form", "local_id"},
                   [&](DocumentId document, std::span<const MentionRow> rows) {
                     for (const MentionRow& row : rows) {
                       if (row.form == MentionForm::name && filter_.may_have(row.mention))
                         ++forms[{std::string(row.mention), corpus_.identity_of(document, row.local_id)}];
                     }
                   });
  uses_.emplace();
  for (const auto& [form, count] : forms) {
    (*uses_)[{key_of(form.first), true}][form.second] += count;
    for (const std::string& word : words_of(form.first)) (*uses_)[{word, false}][form.second] += count;
  }
}

EntitySearch::Uses EntitySearch::uses_of(std::string_view name, bool whole) const {
  prepare({std::string(name)});
  if (!uses_) read_uses();
  const auto found = uses_->find({key_of(printable(name)), whole});
  return found == uses_->end() ? Uses() : found->second;
}

bool EntitySearch::is_name_of(std::string_view name, IdentityId id) const {
  return key_of(corpus_.identity(id).name) == key_of(printable(name));
}

std::optional<IdentityId> EntitySearch::meant(std::string_view name, std::vector<IdentityId>& matches,
                                              std::span<const std::size_t> mentions) const {
  const auto mentions_of = [&](IdentityId id) { return mentions[index_of(id)]; };
  const auto stands_out = [&](const std::vector<IdentityId>& ids) {
    return ids.size() == 1 || (ids.size() > 1 && mentions_of(ids[0]) >= kTimesAsMany * mentions_of(ids[1]));
  };
  std::ranges::stable_sort(matches, std::greater(), mentions_of);
  std::vector<IdentityId> exact = matches;
  std::erase_if(exact, [&](IdentityId id) { return !is_name_of(name, id); });
  // A bare surname that joined nobody must not win over the person whom the user most likely means.
  if (stands_out(exact) && (exact[0] == matches[0] || name.find(' ') != std::string::npos)) return exact[0];
  if (stands_out(matches)) return matches[0];
  if (matches.empty()) return std::nullopt;
  const std::vector<IdentityId> usual = usual_ones(uses_of(name, true));
  return usual == std::vector{matches[0]} ? std::optional(matches[0]) : std::nullopt;
}

std::vector<std::vector<IdentityId>> EntitySearch::of_people_rows() const {
  prepare(column_of(corpus_.user_tables().people, &PersonRow::entity));
  const auto casts = casts_of_scopes(corpus_);
  const std::vector<std::size_t> mentions = mention_counts(corpus_, everything(corpus_));
  return column_of(corpus_.user_tables().people, [&](const PersonRow& row) {
    std::vector<IdentityId> matches = matching(row.entity);
    if (!row.scope.empty())
      std::erase_if(matches, [&](IdentityId id) { return !casts.at(row.scope).contains(id); });
    const std::optional<IdentityId> one = meant(row.entity, matches, mentions);
    const auto work_of = [&](IdentityId id) { return corpus_.identity(id).work; };
    // In several works, a name stands for each character who has it.
    const auto is_elsewhere = [&](IdentityId id) {
      return work_of(id) != work_of(*one) && is_name_of(row.entity, id);
    };
    if (one && (work_of(*one).empty() || std::ranges::none_of(matches, is_elsewhere)))
      return std::vector{*one};
    std::erase_if(matches, [&](IdentityId id) { return !is_name_of(row.entity, id); });
    return matches;
  });
}

}  // namespace connote
