#include "people/named_appearances.h"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "people/named_identities.h"
#include "text/person_name.h"
#include "text/unicode.h"

namespace connote {
namespace {

bool is_doubtful(float certainty) { return certainty > 0.1F && certainty < 0.9F; }

// One article seldom shows whether "Tom Pike Jr." is Tom Pike or his son.
bool may_be_son(const Appearance& appearance) {
  constexpr float kSure = 0.7F;
  return appearance.certainty < kSure && !parse_person_name(appearance.name).suffix.empty() &&
         parse_person_name(appearance.taken_for).suffix.empty();
}

// Numbers its keys from 0, as they come.
template <typename Key>
class Numbering {
 public:
  std::uint32_t of(const Key& key) {
    const auto [entry, is_new] = numbers_.try_emplace(key, keys_.size());
    if (is_new) keys_.push_back(key);
    return entry->second;
  }
  const std::vector<Key>& keys() const { return keys_; }

 private:
  boost::unordered_flat_map<Key, std::uint32_t> numbers_;
  std::vector<Key> keys_;
};

// Shows an observer the positions of appearances in place of uses.
NameObserver by_position(const NameObserver& observer, std::span<const std::uint32_t> positions) {
  if (!observer) return {};
  return [&observer, positions](NameQuestion question) {
    std::vector<std::vector<std::uint32_t>> lists;
    const auto convert = [&](std::span<const std::uint32_t>& uses) {
      std::ranges::transform(uses, std::back_inserter(lists.emplace_back()),
                             [&](std::uint32_t use) { return positions[use]; });
      uses = lists.back();
    };
    convert(question.uses);
    for (NameQuestion::Option& option : question.options) convert(option.uses);
    observer(question);
  };
}

}  // namespace

NamedAppearances::NamedAppearances(std::span<const Appearance> all, std::span<const std::uint32_t> positions)
    : all_(all) {
  Numbering<std::string_view> names;
  members_.reserve(positions.size());
  for (const std::uint32_t position : positions) members_.push_back({position, names.of(all[position].name)});
  names_ = names.keys();
  order_by_document();
  settle_types();
  find_leaders();
}

void NamedAppearances::order_by_document() {
  Numbering<std::string_view> documents;
  for (const Member* before = nullptr; Member& member : members_) {
    member.place =
        before && of(*before).doc_id == of(member).doc_id ? before->place : documents.of(of(member).doc_id);
    before = &member;
  }
  std::vector<std::vector<Member>> by_document(documents.keys().size());
  for (const Member& member : members_) by_document[member.place].push_back(member);
  std::ranges::sort(by_document, {}, [&](const auto& members) { return documents.keys()[members[0].place]; });
  members_.clear();
  for (std::uint32_t place = 0; place < by_document.size(); ++place) {
    for (const Member& member : by_document[place]) members_.emplace_back(member).place = place;
  }
}

// One that was mistaken for an institution, or for a person, goes with the many others of its name.
void NamedAppearances::settle_types() {
  Numbering<std::string> folded;  // As photo credits have "REUTERS".
  std::vector<std::uint32_t> key_of(names_.size());
  std::ranges::transform(names_, key_of.begin(),
                         [&](std::string_view name) { return folded.of(fold(name)); });
  std::vector<std::array<std::size_t, 2>> mentions(folded.keys().size());
  for (const Member& member : members_)
    mentions[key_of[member.name]][is_one_person(of(member))] += of(member).mentions;
  for (Member& member : members_) {
    const Appearance& appearance = of(member);
    const bool person = is_one_person(appearance);
    const bool sure = appearance.female_pronouns + appearance.male_pronouns > 1 || is_part(appearance);
    const auto& tally = mentions[key_of[member.name]];
    member.is_person = !sure && tally[!person] > 3 * tally[person] ? !person : person;
  }
}

// Only a corpus knows better than a document, and only about short names and sons.
void NamedAppearances::find_leaders() {
  std::vector<std::optional<bool>> is_full(names_.size());
  for (auto first = members_.begin(); first != members_.end();) {
    const auto last =
        std::find_if(first, members_.end(), [&](const Member& one) { return one.place != first->place; });
    for (Member& member : std::span(first, last)) {
      const Appearance& appearance = of(member);
      if (appearance.taken_for.empty()) continue;
      const auto leader = std::find_if(first, last, [&](const Member& other) {
        return names_[other.name] == appearance.taken_for && !is_part(of(other));
      });
      if (leader == last) continue;
      member.taken_for = leader - members_.begin();
      if (!is_full[member.name]) is_full[member.name] = parse_person_name(appearance.name).is_full();
      member.follows = is_part(appearance) && (!appearance.work.empty() || !leader->is_person ||
                                               (*is_full[member.name] && !may_be_son(appearance)));
    }
    first = last;
  }
}

NameUses NamedAppearances::uses_of(std::span<const std::uint32_t> persons) const {
  NameUses all{of(members_[0]).work.empty() ? Setting::corpus : Setting::series};
  Numbering<std::uint32_t> names;
  all.uses.reserve(persons.size());
  for (const std::uint32_t at : persons) {
    const Member& member = members_[at];
    const Appearance& appearance = of(member);
    NameUse& use = all.uses.emplace_back(NameUse{.name = names.of(member.name),
                                                 .place = member.place,
                                                 .mentions = appearance.mentions,
                                                 .female = appearance.female_pronouns,
                                                 .male = appearance.male_pronouns});
    const auto linked =
        member.taken_for ? std::ranges::lower_bound(persons, *member.taken_for) : persons.end();
    if (linked != persons.end() && *linked == member.taken_for)
      use.link = {static_cast<std::uint32_t>(linked - persons.begin()), appearance.certainty};
  }
  for (const std::uint32_t name : names.keys()) all.names.push_back(names_[name]);
  all.topics.resize(members_.back().place + 1);
  for (const Member& member : members_) {
    if (!is_part(of(member))) all.topics[member.place].push_back(member.name);
  }
  return all;
}

std::vector<Group> NamedAppearances::group_persons(std::vector<Doubt>& doubts,
                                                   const NameObserver& observer) const {
  std::vector<std::uint32_t> persons;
  std::vector<std::uint32_t> positions;
  for (std::uint32_t at = 0; at < members_.size(); ++at) {
    if (!members_[at].is_person || members_[at].follows) continue;
    persons.push_back(at);
    positions.push_back(members_[at].position);
  }
  const Resolution resolution = resolve_names(uses_of(persons), by_position(observer, positions));
  std::vector<Group> groups(resolution.is_vague.size());
  boost::unordered_flat_map<std::uint32_t, std::size_t> doubt_of_name;
  for (std::size_t use = 0; use < persons.size(); ++use) {
    const auto& [person, compared, certainty, alone] = resolution.verdicts[use];
    const Appearance& appearance = all_[positions[use]];
    groups[person].members.push_back(&appearance);
    groups[person].within_document = resolution.is_vague[person];
    if (!compared || !is_doubtful(certainty)) continue;
    const std::size_t doubt =
        alone ? doubts.size()
              : doubt_of_name.try_emplace(members_[persons[use]].name, doubts.size()).first->second;
    if (doubt == doubts.size()) doubts.push_back({positions[use], positions[*compared], certainty, 0, alone});
    doubts[doubt].mentions += appearance.mentions;
  }
  return groups;
}

std::vector<Group> NamedAppearances::group_others() const {
  std::vector<Namesakes> names(names_.size());
  for (const Member& member : members_) {
    if (!member.is_person && !member.follows) names[member.name].push_back(&of(member));
  }
  std::erase_if(names, [](const Namesakes& namesakes) { return namesakes.empty(); });
  return group_institutions(names);
}

std::vector<Group> NamedAppearances::group(std::vector<Doubt>& doubts, const NameObserver& observer) const {
  std::vector<Group> groups;
  std::vector<Group> persons;
  tbb::parallel_invoke([&] { groups = group_others(); }, [&] { persons = group_persons(doubts, observer); });
  std::ranges::move(persons, std::back_inserter(groups));
  boost::unordered_flat_map<const Appearance*, std::vector<const Appearance*>> followers;
  for (const Member& member : members_) {
    if (!member.taken_for) continue;
    const Appearance& appearance = of(member);
    const Member& leader = members_[*member.taken_for];
    if (member.follows) followers[&of(leader)].push_back(&appearance);
    // The document's own doubt stands where no corpus weighs it again.
    if (is_doubtful(appearance.certainty) && (member.follows || !appearance.work.empty()))
      doubts.push_back({member.position, leader.position, appearance.certainty, appearance.mentions, true});
  }
  for (Group& group : groups) {
    for (std::size_t at = group.members.size(); !followers.empty() && at-- > 0;) {
      if (const auto own = followers.find(group.members[at]); own != followers.end())
        group.members.insert(group.members.end(), own->second.begin(), own->second.end());
    }
  }
  return groups;
}

}  // namespace connote
