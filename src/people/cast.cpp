#include "people/cast.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "people/gender.h"
#include "people/grouping.h"
#include "people/row_finder.h"
#include "text/institution_name.h"
#include "text/person_name.h"
#include "text/unicode.h"

namespace connote {
namespace {

bool is_one_person(const Appearance& appearance) {
  return appearance.type == EntityType::person && !appearance.plural;
}

std::string shown_name(const Appearance& appearance) {
  return appearance.named && is_one_person(appearance) ? display_name(appearance.name)
                                                       : std::string(appearance.name);
}

struct Character {
  Group group;
  std::string name;
  bool named = true;
};

// The name that most documents use, and of a person's the full ones first.
std::string usual_name(const Group& group) {
  if (group.members.size() == 1) return shown_name(*group.members[0]);
  std::map<std::string_view, std::pair<const Appearance*, std::size_t>> written;
  for (const Appearance* member : group.members)
    ++written.try_emplace(member->name, member, 0).first->second.second;
  std::map<std::string, std::size_t> counts;
  for (const auto& [name, use] : written) counts[shown_name(*use.first)] += use.second;
  const bool of_person =
      2 * std::ranges::count_if(group.members,
                                [](const Appearance* member) { return is_one_person(*member); }) >
      std::ssize(group.members);
  return std::ranges::max_element(counts, {},
                                  [&](const auto& entry) {
                                    return std::tuple(
                                        of_person && parse_person_name(entry.first).is_full(),
                                        of_person && letter_case(entry.first) == LetterCase::capitalised,
                                        entry.second, letter_case(entry.first) != LetterCase::upper,
                                        entry.first.size());
                                  })
      ->first;
}

// Groups the named appearances of one work. One that was mistaken for an institution, or for a person,
// goes with the many others of its name.
void group_named(Appearances appearances, std::vector<Character>& characters) {
  std::unordered_map<std::string_view, std::array<std::size_t, 2>> mentions;
  for (const Appearance* appearance : appearances)
    mentions[appearance->name][is_one_person(*appearance)] += appearance->mentions;
  std::array<std::vector<const Appearance*>, 2> kinds;
  for (const Appearance* appearance : appearances) {
    const bool person = is_one_person(*appearance);
    const auto& counts = mentions[appearance->name];
    const bool sure = appearance->female_pronouns + appearance->male_pronouns > 1;
    kinds[!sure && counts[!person] > 3 * counts[person] ? !person : person].push_back(appearance);
  }
  for (std::vector<Group> groups : {group_institutions(kinds[0]), group_persons(kinds[1])}) {
    for (Group& group : groups) {
      std::string name = usual_name(group);
      characters.push_back({std::move(group), std::move(name)});
    }
  }
}

// Moves the appearances that aliases.csv speaks of.
void apply_aliases(std::vector<Character>& characters, const std::vector<Alias>& aliases, RowFinder& finder) {
  std::map<std::pair<std::string_view, std::string>, std::size_t> by_name;
  std::vector<std::pair<const Appearance*, std::string_view>> moved;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    Character& character = characters[at];
    if (!character.group.within_document)
      by_name.emplace(std::pair(character.group.members[0]->work, institution_key(character.name)), at);
    std::erase_if(character.group.members, [&](const Appearance* member) {
      auto row =
          finder.find({member->name, shown_name(*member), character.name}, member->doc_id, member->work);
      if (!row) return false;
      // The entity may itself be renamed by another row.
      const std::size_t last =
          finder.find({aliases[*row].entity}, member->doc_id, member->work).value_or(*row);
      moved.emplace_back(member, aliases[last].entity);
      return true;
    });
  }
  for (const auto& [member, entity] : moved) {
    const auto [target, is_new] =
        by_name.emplace(std::pair(member->work, institution_key(entity)), characters.size());
    if (is_new) characters.emplace_back();
    characters[target->second].name = entity;
    characters[target->second].group.members.push_back(member);
  }
}

Identity identify(const Character& character, const std::unordered_set<std::string>& surnames) {
  const Appearance& first = *character.group.members[0];
  Identity identity{.name = character.name, .named = character.named};
  identity.work = character.group.within_document ? first.doc_id : first.work;
  GenderEvidence evidence;
  std::array<std::size_t, kEntityTypeNames.size()> types{};
  std::ptrdiff_t plurality = 0;
  for (const Appearance* member : character.group.members) {
    evidence.add(*member);
    types[static_cast<std::size_t>(member->type)] += member->mentions + 1;
    plurality += member->plural ? 1 : -1;
  }
  identity.type = static_cast<EntityType>(std::ranges::max_element(types) - types.begin());
  if (identity.type != EntityType::person) return identity;
  Cue first_name = Cue::none;
  if (character.named) {
    const PersonName name = parse_person_name(character.name);
    if (name.is_full() || (name.may_be_first_name() && !surnames.contains(name.words[0])))
      first_name = first_name_cue(name.words[0]);
  }
  std::tie(identity.gender, identity.gender_source) =
      plurality > 0 ? std::pair(Gender::group, GenderSource::number) : evidence.decide(first_name);
  return identity;
}

}  // namespace

Cast resolve_cast(std::span<const Appearance> appearances, const Corrections& corrections) {
  std::vector<Character> characters;
  characters.reserve(appearances.size());
  std::map<std::string_view, std::vector<const Appearance*>> works;
  for (const Appearance& appearance : appearances) {
    if (appearance.named) works[appearance.work].push_back(&appearance);
  }
  for (const auto& [work, members] : works) group_named(members, characters);
  // Outside a work, a name of one word that others bear as a surname is not taken for a first name.
  std::unordered_set<std::string> surnames;
  for (const Character& character : characters) {
    if (!character.group.members[0]->work.empty() || !is_one_person(*character.group.members[0])) continue;
    if (const PersonName name = parse_person_name(character.name); name.is_full())
      surnames.insert(name.words.back());
  }
  for (const Appearance& appearance : appearances) {
    if (!appearance.named) characters.push_back({{{&appearance}, true}, std::string(appearance.name), false});
  }

  RowFinder aliases;
  for (const Alias& alias : corrections.aliases) aliases.add(alias.alias, alias.scope);
  if (!aliases.empty()) apply_aliases(characters, corrections.aliases, aliases);
  RowFinder genders;
  for (const StatedGender& stated : corrections.genders) genders.add(stated.entity, stated.scope);

  Cast cast{.identity_of = std::vector<IdentityId>(appearances.size())};
  const std::unordered_set<std::string> no_surnames;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const std::vector<const Appearance*>& members = characters[at].group.members;
    if (members.empty()) continue;
    Identity identity = identify(characters[at], members[0]->work.empty() ? surnames : no_surnames);
    std::optional<std::size_t> stated;
    for (const Appearance* member : members) {
      cast.identity_of[member - appearances.data()] = IdentityId(cast.identities.size());
      if (!genders.empty())
        stated = std::max(stated, genders.find({identity.name}, member->doc_id, member->work));
    }
    if (stated)
      std::tie(identity.gender, identity.gender_source) =
          std::pair(corrections.genders[*stated].gender, GenderSource::user);
    cast.identities.push_back(std::move(identity));
  }
  cast.unused_aliases = aliases.unused();
  cast.unused_genders = genders.unused();
  return cast;
}

}  // namespace connote
