#include "people/cast.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>

#include "people/gender.h"
#include "people/named_identities.h"
#include "text/person_name.h"
#include "text/word_set.h"

namespace connote {
namespace {

using Members = std::span<const Appearance* const>;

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
  explicit FirstNames(std::span<const NamedIdentity> characters) {
    for (const auto& [group, shown] : characters) {
      if (!group.members[0]->work.empty() || !is_one_person(*group.members[0])) continue;
      if (PersonName name = parse_person_name(shown); name.is_full())
        surnames_.insert(std::move(name.words.back()));
    }
  }

  Cue cue_of(const NamedIdentity& character) const {
    const PersonName name = parse_person_name(character.name);
    // A script's "YOUNG NORA" is Nora at another age.
    static const WordSet ages("young younger old older little baby teen teenage adult");
    if (name.words.size() > 1 && !character.group.members[0]->work.empty() && ages.contains(name.words[0]))
      return first_name_cue(name.words[1]);
    const bool is_surname = character.group.members[0]->work.empty() && surnames_.contains(name.words[0]);
    return name.is_full() || (name.may_be_first_name() && !is_surname) ? first_name_cue(name.words[0])
                                                                       : Cue::none;
  }

 private:
  boost::unordered_flat_set<std::string> surnames_;
};

}  // namespace

Cast resolve_cast(std::span<const Appearance> appearances) {
  std::vector<Doubt> doubts;
  const std::vector<NamedIdentity> characters = find_characters(appearances, doubts);
  const FirstNames first_names(characters);
  std::vector<const Appearance*> unnamed;
  for (const Appearance& appearance : appearances) {
    if (!appearance.named) unnamed.push_back(&appearance);
  }

  Cast cast{std::vector<Identity>(characters.size() + unnamed.size()),
            std::vector<IdentityId>(appearances.size())};
  tbb::parallel_for(std::size_t{0}, cast.identities.size(), [&](std::size_t at) {
    const NamedIdentity* named = at < characters.size() ? &characters[at] : nullptr;
    const Members members =
        named ? Members(named->group.members) : Members(&unnamed[at - characters.size()], 1);
    Identity& identity = cast.identities[at];
    identity = {.name = named ? named->name : std::string(members[0]->name), .named = named != nullptr};
    identity.work = !named || named->group.within_document ? members[0]->doc_id : members[0]->work;
    describe(identity, members, [&] { return named ? first_names.cue_of(*named) : Cue::none; });
    for (const Appearance* member : members) cast.identity_of[member - appearances.data()] = IdentityId(at);
  });
  cast.doubts = std::move(doubts);
  return cast;
}

}  // namespace connote
