#include <fmt/format.h>

#include "corpus/corrections/corrected_cast.h"
#include "corpus/corrections/name_rows.h"
#include "corpus/entity_search.h"
#include "study/study_writer.h"
#include "text/wording.h"

namespace connote {
namespace {

// For each identity, the row that counts of those that state something and give its very name. Marks them.
std::map<IdentityId, std::size_t> rows_by_name(const Corpus& corpus, const std::vector<std::size_t>& stating,
                                               std::vector<bool>& used) {
  if (stating.empty()) return {};
  const std::vector<PersonRow>& people = corpus.user_tables().people;
  NameRows rows;
  for (const std::size_t at : stating) rows.add(people[at].entity, people[at].scope, at);
  const auto of_identity =
      column_of(corpus.identities(), [&](const Identity& one) { return rows.of(one.name); });
  const auto rank = [&](std::size_t at) { return std::pair(!people[at].scope.empty(), at); };
  std::map<IdentityId, std::size_t> counting;
  for (const CorpusDocument& document : corpus.documents()) {
    for (const IdentityId id : corpus.identities_in(document)) {
      if (of_identity[index_of(id)] == nullptr) continue;
      for (const std::size_t at : NameRows::in(document, {of_identity[index_of(id)]})) {
        used[at] = true;
        std::size_t& row = counting.try_emplace(id, at).first->second;
        row = std::ranges::max(row, at, {}, rank);
      }
    }
  }
  return counting;
}

// A row that gives a part of one person's name is about them too, as it is for their attributes.
template <typename Value>
std::map<IdentityId, Value> stated(const Corpus& corpus, std::optional<Value> PersonRow::* value,
                                   std::vector<bool>& unmatched) {
  const std::vector<PersonRow>& people = corpus.user_tables().people;
  std::vector<std::size_t> stating;
  for (std::size_t at = 0; at < people.size(); ++at) {
    if (people[at].*value) stating.push_back(at);
  }
  std::vector<bool> used(people.size());
  std::map<IdentityId, Value> values;
  for (const auto& [id, row] : rows_by_name(corpus, stating, used)) values[id] = *(people[row].*value);
  std::erase_if(stating, [&](std::size_t at) { return used[at]; });
  if (stating.empty()) return values;
  const std::vector<std::vector<IdentityId>> matches = EntitySearch(corpus).of_people_rows();
  for (const std::size_t at : stating) {
    if (matches[at].size() != 1 || !values.try_emplace(matches[at][0], *(people[at].*value)).second)
      unmatched[at] = true;
  }
  return values;
}

}  // namespace

CastChanges stated_people(const Corpus& corpus) {
  const std::vector<PersonRow>& people = corpus.user_tables().people;
  CastChanges changes;
  const auto changed = [&](IdentityId id) -> Identity& {
    return changes.identities.try_emplace(id, corpus.identity(id)).first->second;
  };
  std::vector<bool> unmatched(people.size());
  for (const auto& [id, type] : stated(corpus, &PersonRow::type, unmatched)) {
    changed(id).type = type;
    if (type == EntityType::person) continue;
    changed(id).gender = Gender::unknown;
    changed(id).gender_source = GenderSource::none;
  }
  for (const auto& [id, gender] : stated(corpus, &PersonRow::gender, unmatched)) {
    changed(id).gender = gender;
    changed(id).gender_source = GenderSource::user;
  }
  std::vector<std::string> labels;
  for (std::size_t at = 0; at < people.size(); ++at) {
    if (unmatched[at]) labels.push_back(people[at].label);
  }
  if (!labels.empty())
    changes.notes.push_back(fmt::format("In {}, no one person matches {}.", kPeopleFile, listed(labels)));
  return changes;
}

}  // namespace connote
