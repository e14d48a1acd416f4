#include "corpus/corrections/entity_register.h"

#include "people/gender.h"
#include "text/person_name.h"

namespace connote {
namespace {

// Outside a work, a single word is more often a surname.
Cue cue_of_name(const Identity& person) {
  const PersonName name = parse_person_name(person.name);
  const bool is_first_name = name.words.size() == 1 && name.title.empty() && !person.work.empty();
  return is_first_name ? first_name_cue(name.words[0]) : name.cue();
}

// What the appearances of one identity show.
struct Evidence {
  GenderEvidence gender;
  std::size_t appearances = 0;
  std::map<std::pair<EntityType, bool>, std::size_t> kinds;  // By type and number, of whom they come from.

  void add(const PackedAppearance& presence, const Identity* source) {
    const auto [she, he, they, female, male] = presence.gendered;
    gender.add({.female_pronouns = she,
                .male_pronouns = he,
                .neutral_pronouns = they,
                .female_nouns = female,
                .male_nouns = male});
    ++appearances;
    if (source) kinds[{source->type, source->gender == Gender::group}] += presence.mentions + 1;
  }
};

void describe(Identity& identity, bool is_new, const Evidence& before, const Evidence& after) {
  if (is_new && !after.kinds.empty()) {
    const auto [type, is_group] =
        std::ranges::max_element(after.kinds, {}, [](const auto& kind) { return kind.second; })->first;
    identity.type = type;
    if (is_group)
      std::tie(identity.gender, identity.gender_source) = std::pair(Gender::group, GenderSource::number);
  }
  if (identity.type != EntityType::person || identity.gender == Gender::group) return;
  const Cue by_name = identity.named ? cue_of_name(identity) : Cue::none;
  if (is_new || before.gender.decide(Cue::none) != after.gender.decide(Cue::none))
    std::tie(identity.gender, identity.gender_source) = after.gender.decide(by_name);
}

}  // namespace

EntityRegister::EntityRegister(const Corpus& corpus) : corpus_(corpus), size_(corpus.identities().size()) {
  for (const AliasRow& row : corpus.user_tables().aliases) names_.add(row.entity, "", 0);
  for (const SpotRow& row : corpus.user_tables().spots) names_.add(row.entity, "", 0);
  std::vector<std::size_t> mentions(size_);
  for (std::size_t at = 0; at < corpus.found().appearances.size(); ++at)
    mentions[index_of(corpus.found().cast.identity_of[at])] += corpus.found().appearances[at].mentions;
  for (std::uint32_t at = 0; at < size_; ++at) {
    const Identity& identity = corpus.identities()[at];
    const NameRows::ByScope* name = names_.of(identity.name);
    if (name == nullptr) continue;
    name_of_.emplace(IdentityId{at}, name);
    if (!identity.named) continue;
    IdentityId& foremost = in_cast_.try_emplace({identity.work, name}, IdentityId{at}).first->second;
    if (mentions[at] > mentions[index_of(foremost)]) foremost = IdentityId{at};
  }
}

IdentityId EntityRegister::called(const std::string& name, const CorpusDocument& document, bool is_local) {
  if (name.empty()) return kNobody;
  const NameRows::ByScope* key = names_.named(name);
  const std::string_view work = document.own_cast ? document.work : "";
  const auto foremost = in_cast_.find({work, key});
  const std::span<const IdentityId> here = corpus_.identities_in(document);
  if (foremost != in_cast_.end() && (!is_local || std::ranges::count(here, foremost->second) > 0))
    return foremost->second;
  for (const IdentityId id : is_local ? here : here.first(0)) {
    if (const auto own = name_of_.find(id); own != name_of_.end() && own->second == key) return id;
  }
  if (foremost != in_cast_.end()) return foremost->second;
  const auto id = static_cast<IdentityId>(size_++);
  in_cast_[{work, key}] = id;
  Identity& person = changed_[id] = {.name = name, .named = true, .work = work};
  const Cue cue = cue_of_name(person);
  if (cue != Cue::none) person.gender = cue == Cue::female ? Gender::female : Gender::male;
  return id;
}

void EntityRegister::respell(IdentityId id, const std::string& name) { changed(id).name = name; }

Cue EntityRegister::gender_of(IdentityId id) const {
  return cue_of(index_of(id) < corpus_.identities().size() ? corpus_.identity(id).gender
                                                           : changed_.at(id).gender);
}

Identity& EntityRegister::changed(IdentityId id) {
  const auto found = changed_.find(id);
  return found != changed_.end() ? found->second : changed_[id] = corpus_.identity(id);
}

std::map<IdentityId, Identity> EntityRegister::finish(std::span<const Amendment> amendments) {
  std::vector<bool> is_touched(size_);
  for (const auto& [id, identity] : changed_) is_touched[index_of(id)] = true;
  for (const Amendment& amendment : amendments) {
    const auto stored = corpus_.identities_in(corpus_.documents()[amendment.document]);
    for (std::size_t at = 0; at < stored.size(); ++at) {
      if (amendment.local_ids[at] == Amendment::kNone) is_touched[index_of(stored[at])] = true;
    }
    for (std::size_t at = 0; at < amendment.origins.size(); ++at) {
      const std::uint32_t origin = amendment.origins[at];
      if (origin != Amendment::kNone && stored[origin] == amendment.identities[at]) continue;
      is_touched[index_of(amendment.identities[at])] = true;
      if (origin != Amendment::kNone) is_touched[index_of(stored[origin])] = true;
    }
  }
  std::map<IdentityId, std::array<Evidence, 2>> evidence;  // Before and after.
  for (const auto& [id, identity] : changed_) evidence[id];
  auto amendment = amendments.begin();
  for (const CorpusDocument& document : corpus_.documents()) {
    const std::span<const IdentityId> stored = corpus_.identities_in(document);
    const bool is_amended =
        amendment != amendments.end() && &corpus_.documents()[amendment->document] == &document;
    for (std::size_t at = 0; at < stored.size(); ++at) {
      if (!is_touched[index_of(stored[at])]) continue;
      for (Evidence& side : std::span(evidence[stored[at]]).first(is_amended ? 1 : 2))
        side.add(corpus_.appearances_in(document)[at], nullptr);
    }
    for (std::size_t at = 0; is_amended && at < amendment->origins.size(); ++at) {
      const std::uint32_t origin = amendment->origins[at];
      if (!is_touched[index_of(amendment->identities[at])]) continue;
      evidence[amendment->identities[at]][1].add(
          amendment->appearances[at],
          origin == Amendment::kNone ? nullptr : &corpus_.identity(stored[origin]));
    }
    amendment += is_amended;
  }
  for (const auto& [id, sides] : evidence) {
    describe(changed(id), index_of(id) >= corpus_.identities().size(), sides[0], sides[1]);
    if (sides[1].appearances == 0) changed(id) = {};
  }
  return std::move(changed_);
}

}  // namespace connote
