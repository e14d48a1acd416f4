#include <fmt/format.h>

#include <map>
#include <set>

#include "corpus/corrections/name_rows.h"
#include "corpus/scan.h"
#include "questions/names.h"
#include "text/institution_name.h"
#include "text/nicknames.h"
#include "text/person_name.h"

namespace connote {
namespace {

bool has(const PersonName& name, std::string_view word) {
  return std::ranges::count(name.words, word) > 0 || is_surname_of(word, name);
}

bool may_be_one_first_name(std::string_view one, std::string_view other) {
  return one.starts_with(other) || other.starts_with(one) || std::ranges::count(nicknames_of(one), other) > 0;
}

// Why a name may be someone else's than the person's who is listed so. Empty if nothing suggests that.
std::string_view misfit(const PersonName& name, const PersonName& listed, const Identity& person) {
  if (name.words.empty() || listed.words.empty()) return "";
  if (conflict(name.title_cue(), cue_of(person.gender))) return "its title is of another gender";
  // In news a bare first name is in no doubt, and a title may stand before either name, as in "Mr. Xi".
  if (person.work.empty() && !name.is_full() &&
      (has(listed, name.words[0]) || may_be_one_first_name(name.words[0], listed.words[0])))
    return "";
  if (std::ranges::none_of(name.words, [&](const std::string& word) { return has(listed, word); }))
    return "it has no word of their name";
  if (name.suffix != listed.suffix && name.is_full()) return "it has another suffix";
  if (name.is_full() && listed.is_full() && !has(listed, name.words[0]) && !has(name, listed.words[0]) &&
      !may_be_one_first_name(name.words[0], listed.words[0]))
    return "it has another first name";
  if (!name.is_full() && !name.title.empty() && !is_surname_of(name.words[0], listed))
    return "its title is not with their surname";
  return "";
}

// The same for the usual spellings of a word: its consonants, without doubling.
std::string sound_of(std::string_view word) {
  std::string sound(word.substr(0, 1));
  for (const char letter : word) {
    if (std::string_view("aeiouy -").find(letter) == std::string_view::npos && letter != sound.back())
      sound += letter;
  }
  return sound;
}

// Whether one letter more, less or other makes one word of the other.
bool differ_by_a_letter(std::string_view one, std::string_view other) {
  const std::size_t start = std::ranges::mismatch(one, other).in1 - one.begin();
  const std::size_t end =
      std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
  return start + end + 1 >= std::max(one.size(), other.size());
}

// Of two full names. Middle initials tell relatives apart.
bool are_spelled_alike(const PersonName& one, const PersonName& other) {
  const bool have_middles = one.words.size() > 2 && other.words.size() > 2;
  return differ_by_a_letter(one.words[0], other.words[0]) &&
         differ_by_a_letter(one.words.back(), other.words.back()) &&
         (!have_middles || one.words[1][0] == other.words[1][0]);
}

class Doubter {
 public:
  Doubter(const Corpus& corpus, const Selection& selection, const Roster& roster)
      : corpus_(corpus),
        selection_(selection),
        roster_(roster),
        mentions_(mention_counts(corpus, selection)) {
    for (const AliasRow& row : corpus.user_tables().aliases) {
      for (const std::string& scope : row.scopes) aliases_.add(row.alias, scope, 0);
    }
  }

  // The decisions that the resolver was not sure of, unless a correction has since changed them.
  void add_close_calls() {
    const Cast& found = corpus_.found().cast;
    for (const Doubt& doubt : found.doubts) {
      const CorpusDocument& document = holder_of(doubt.appearance);
      const IdentityId person = now(doubt.appearance);
      const IdentityId other = now(doubt.other);
      const bool were_one = found.identity_of[doubt.appearance] == found.identity_of[doubt.other];
      if (person == kNobody || other == kNobody || were_one != (person == other)) continue;
      if (doubt.one_document && !selection_.documents[&document - corpus_.documents().data()]) continue;
      std::string alias = name_at(doubt.appearance);
      // A row for the name that they are listed by would move all of them, so the other name is split off.
      if (were_one && !doubt.one_document && is_listed_as(person, alias)) {
        alias = name_at(doubt.other);
        if (is_listed_as(person, alias)) continue;
      }
      const std::string_view scope = doubt.one_document  ? document.doc_id
                                     : document.own_cast ? document.work
                                                         : "";
      add({person, were_one ? std::nullopt : std::optional(other), doubt.mentions,
           fmt::format("{:.0f}% likely to be one person", 100 * doubt.probability), alias,
           were_one ? (doubt.one_document ? fmt::format("{} ({})", alias, scope) : alias)
                    : corpus_.identity(other).name,
           scope},
          document.work);
    }
  }

  // A person's commonest name is theirs, whatever they are listed by.
  void add_misfits(std::span<const UsedName> uses) {
    const std::optional<IdentityId> id = roster_.identity_of(uses[0].subject);
    if (uses.size() == 1 || !id || !is_single_person(*id)) return;
    const Identity& person = corpus_.identity(*id);
    const PersonName listed = parse_person_name(person.name);
    for (const UsedName& use : uses.subspan(1)) {
      const std::string_view reason = misfit(parse_person_name(use.name), listed, person);
      if (!reason.empty() && !is_listed_as(*id, use.name))
        add({*id, std::nullopt, use.mentions, std::string(reason), use.name, use.name, person.work});
    }
  }

  // Each person is set against the most mentioned one whose name is like theirs.
  void add_likenesses() {
    std::vector<IdentityId> people;
    for (std::uint32_t at = 0; at < mentions_.size(); ++at) {
      if (mentions_[at] > 0 && is_single_person(IdentityId{at})) people.push_back(IdentityId{at});
    }
    std::ranges::stable_sort(people, std::greater(), [&](IdentityId id) { return mentions_[index_of(id)]; });
    std::map<std::pair<std::string_view, std::string>, std::vector<IdentityId>> bearers;
    for (const IdentityId id : people) {
      const std::string_view work = corpus_.identity(id).work;
      // A name such as "Neil Garber (admiral)" is set apart on purpose.
      if (corpus_.identity(id).name.ends_with(')')) continue;
      const PersonName name = parse_person_name(corpus_.identity(id).name);
      if (name.is_full()) {
        auto& alike =
            bearers[{work, sound_of(name.words[0]) + ' ' + sound_of(name.words.back()) + name.suffix}];
        std::vector<IdentityId> near = alike;
        std::erase_if(near, [&](IdentityId other) {
          return !are_spelled_alike(name, parse_person_name(corpus_.identity(other).name));
        });
        add_likeness(id, near, "their names are spelled alike");
        alike.push_back(id);
      }
      // A wife seldom goes by her first name too, and her daughters bear her surname.
      if (work.empty() || name.words.empty() || name.title == "mrs" || name.title == "lady") continue;
      // In a work, a single word is set against full names and they against it.
      for (const std::string& word : std::set{name.words[0], name.words.back()}) {
        add_likeness(id, bearers[{work, word + (name.is_full() ? "" : "+")}],
                     "one name is part of the other");
        bearers[{work, word + (name.is_full() ? "+" : "")}].push_back(id);
      }
    }
  }

  std::vector<NameDoubt> finish() {
    std::ranges::stable_sort(doubts_, std::greater(), &NameDoubt::mentions);
    return std::move(doubts_);
  }

 private:
  bool is_single_person(IdentityId id) const {
    const Identity& one = corpus_.identity(id);
    return one.named && one.type == EntityType::person && one.gender != Gender::group;
  }

  const CorpusDocument& holder_of(std::uint32_t appearance) const {
    return std::ranges::upper_bound(corpus_.documents(), appearance, {},
                                    &CorpusDocument::first_appearance)[-1];
  }

  IdentityId now(std::uint32_t appearance) const {
    const CorpusDocument& document = holder_of(appearance);
    std::uint32_t local_id = appearance - document.first_appearance;
    if (document.amendment) local_id = document.amendment->local_ids[local_id];
    return local_id == Amendment::kNone ? kNobody : corpus_.identities_in(document)[local_id];
  }

  std::string name_at(std::uint32_t position) const {
    const PackedAppearance& appearance = corpus_.found().appearances[position];
    return appearance.named ? std::string(corpus_.found().names[appearance.name])
                            : corpus_.identity(now(position)).name;
  }

  bool is_listed_as(IdentityId person, std::string_view name) const {
    return institution_key(name) == institution_key(corpus_.identity(person).name);
  }

  void add_likeness(IdentityId id, std::span<const IdentityId> others, const char* reason) {
    const Identity& person = corpus_.identity(id);
    const auto other = std::ranges::find_if(others, [&](IdentityId one) {
      return !conflict(cue_of(person.gender), cue_of(corpus_.identity(one).gender));
    });
    if (other != others.end())
      add({id, *other, mentions_[index_of(id)], reason, person.name, corpus_.identity(*other).name,
           person.work});
  }

  // Any row for the alias in that scope settles a doubt, also one that leaves things as they are.
  void add(NameDoubt doubt, std::string_view work = "") {
    if (mentions_[index_of(doubt.person)] == 0) return;
    if (!roster_.subject_of(doubt.person) && !(doubt.other && roster_.subject_of(*doubt.other))) return;
    CorpusDocument place;
    place.doc_id = doubt.scope;
    place.work = doubt.scope.empty() ? "" : work;
    if (!NameRows::in(place, {aliases_.of(doubt.alias), aliases_.of(display_name(doubt.alias))}).empty())
      return;
    if (listed_.emplace(doubt.person, doubt.other, institution_key(doubt.alias), doubt.scope).second)
      doubts_.push_back(std::move(doubt));
  }

  const Corpus& corpus_;
  const Selection& selection_;
  const Roster& roster_;
  std::vector<std::size_t> mentions_;
  NameRows aliases_;
  std::set<std::tuple<IdentityId, std::optional<IdentityId>, std::string, std::string_view>> listed_;
  std::vector<NameDoubt> doubts_;
};

}  // namespace

std::vector<NameDoubt> find_doubts(const Corpus& corpus, const Selection& selection, const Roster& roster,
                                   std::span<const UsedName> uses) {
  Doubter doubter(corpus, selection, roster);
  doubter.add_close_calls();
  for_each_run(uses, &UsedName::subject, [&](std::span<const UsedName> own) { doubter.add_misfits(own); });
  doubter.add_likenesses();
  return doubter.finish();
}

}  // namespace connote
