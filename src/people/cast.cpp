#include "people/cast.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <map>

#include "people/characters.h"
#include "people/gender.h"
#include "people/row_finder.h"
#include "text/institution_name.h"
#include "text/person_name.h"

namespace connote {
namespace {

using Members = std::span<const Appearance* const>;

// Moves the appearances that aliases.csv speaks of, from the characters and the unnamed to their entities.
void apply_aliases(std::vector<Character>& characters, std::vector<const Appearance*>& unnamed,
                   const std::vector<Alias>& aliases, RowFinder& finder) {
  using Rows = const RowFinder::Rows*;
  boost::unordered_flat_map<std::string_view, std::array<Rows, 2>> rows_of_name;
  std::vector<std::pair<const Appearance*, std::string_view>> moved;
  const auto take_out = [&](std::vector<const Appearance*>& members, Rows of_character) {
    std::erase_if(members, [&](const Appearance* member) {
      const auto [known, is_new] = rows_of_name.try_emplace(member->name);
      auto& [written, shown] = known->second;
      if (is_new) known->second = {finder.rows_for(member->name), finder.rows_for(shown_name(*member))};
      const auto row =
          finder.find({written, member->named ? shown : nullptr, of_character}, member->doc_id, member->work);
      if (!row) return false;
      // The entity may itself be renamed by another row.
      const auto last = finder.find({finder.rows_for(aliases[*row].entity)}, member->doc_id, member->work);
      moved.emplace_back(member, aliases[last.value_or(*row)].entity);
      return true;
    });
  };
  boost::unordered_flat_map<std::pair<std::string_view, std::string>, std::size_t> by_name;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    auto& [group, name] = characters[at];
    if (!group.within_document) by_name.emplace(std::pair(group.members[0]->work, institution_key(name)), at);
    take_out(group.members, finder.rows_for(name));
  }
  take_out(unnamed, nullptr);
  for (const auto& [member, entity] : moved) {
    const auto [target, is_new] =
        by_name.emplace(std::pair(member->work, institution_key(entity)), characters.size());
    if (is_new) characters.emplace_back();
    characters[target->second].name = entity;
    characters[target->second].group.members.push_back(member);
  }
}

// Settles its type and gender. `first_name` gives the cue of its name, which only a person needs.
template <typename FirstName>
void describe(Identity& identity, Members members, const FirstName& first_name) {
  GenderEvidence evidence;
  std::array<std::size_t, kEntityTypeNames.size()> types{};
  std::ptrdiff_t plurality = 0;
  for (const Appearance* member : members) {
    evidence.add(*member);
    types[static_cast<std::size_t>(member->type)] += member->mentions + 1;
    plurality += member->plural ? 1 : -1;
  }
  identity.type = static_cast<EntityType>(std::ranges::max_element(types) - types.begin());
  if (identity.type != EntityType::person) return;
  std::tie(identity.gender, identity.gender_source) =
      plurality > 0 ? std::pair(Gender::group, GenderSource::number) : evidence.decide(first_name());
}

// Outside a work, a name of one word that others bear as a surname is not taken for a first name.
class FirstNames {
 public:
  explicit FirstNames(std::span<const Character> characters) {
    for (const auto& [group, shown] : characters) {
      if (!group.members[0]->work.empty() || !is_one_person(*group.members[0])) continue;
      if (PersonName name = parse_person_name(shown); name.is_full())
        surnames_.insert(std::move(name.words.back()));
    }
  }

  Cue cue_of(const Character& character) const {
    const PersonName name = parse_person_name(character.name);
    const bool is_surname = character.group.members[0]->work.empty() && surnames_.contains(name.words[0]);
    return name.is_full() || (name.may_be_first_name() && !is_surname) ? first_name_cue(name.words[0])
                                                                       : Cue::none;
  }

 private:
  boost::unordered_flat_set<std::string> surnames_;
};

// Applies people.csv, and returns its rows that match nobody.
std::vector<std::size_t> state_genders(Cast& cast, std::span<const Appearance> appearances,
                                       const std::vector<StatedGender>& genders) {
  if (genders.empty()) return {};
  RowFinder finder;
  for (const StatedGender& stated : genders) finder.add(stated.entity, stated.scope);
  std::vector<const RowFinder::Rows*> rows(cast.identities.size());
  tbb::parallel_for(std::size_t{0}, rows.size(),
                    [&](std::size_t at) { rows[at] = finder.rows_for(cast.identities[at].name); });
  std::map<std::size_t, std::size_t> last_rows;
  for (std::size_t at = 0; at < appearances.size(); ++at) {
    const auto id = static_cast<std::size_t>(cast.identity_of[at]);
    if (const auto row = finder.find({rows[id]}, appearances[at].doc_id, appearances[at].work))
      last_rows[id] = std::max(last_rows[id], *row);
  }
  for (const auto& [id, row] : last_rows) {
    cast.identities[id].gender = genders[row].gender;
    cast.identities[id].gender_source = GenderSource::user;
  }
  return finder.unused();
}

}  // namespace

Cast resolve_cast(std::span<const Appearance> appearances, const Corrections& corrections) {
  std::vector<Character> characters = find_characters(appearances);
  const FirstNames first_names(characters);
  std::vector<const Appearance*> unnamed;
  for (const Appearance& appearance : appearances) {
    if (!appearance.named) unnamed.push_back(&appearance);
  }
  RowFinder aliases;
  for (const Alias& alias : corrections.aliases) aliases.add(alias.alias, alias.scope);
  const std::size_t found = characters.size();
  if (!aliases.empty()) apply_aliases(characters, unnamed, corrections.aliases, aliases);
  const std::size_t added = characters.size() - found;
  std::erase_if(characters, [](const Character& character) { return character.group.members.empty(); });

  Cast cast{std::vector<Identity>(characters.size() + unnamed.size()),
            std::vector<IdentityId>(appearances.size())};
  tbb::parallel_for(std::size_t{0}, cast.identities.size(), [&](std::size_t at) {
    const Character* named = at < characters.size() ? &characters[at] : nullptr;
    const Members members =
        named ? Members(named->group.members) : Members(&unnamed[at - characters.size()], 1);
    // Those whom an alias adds come last, after the unnamed, so that it moves few ids.
    const std::size_t id = !named ? at - added : at + added < characters.size() ? at : at + unnamed.size();
    Identity& identity = cast.identities[id];
    identity = {.name = named ? named->name : std::string(members[0]->name), .named = named != nullptr};
    identity.work = !named || named->group.within_document ? members[0]->doc_id : members[0]->work;
    describe(identity, members, [&] { return named ? first_names.cue_of(*named) : Cue::none; });
    for (const Appearance* member : members) cast.identity_of[member - appearances.data()] = IdentityId(id);
  });
  cast.unused_aliases = aliases.unused();
  cast.unused_genders = state_genders(cast, appearances, corrections.genders);
  return cast;
}

}  // namespace connote
