#include "people/characters.h"

#include <tbb/parallel_for_each.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>
#include <unordered_map>

#include "text/person_name.h"
#include "text/unicode.h"

namespace connote {
namespace {

// The name that most documents use, and of a person's the full ones first.
std::string usual_name(const Group& group) {
  std::map<std::string, std::size_t> counts;
  std::size_t persons = 0;
  std::size_t* count = nullptr;
  for (const Appearance* before = nullptr; const Appearance* member : group.members) {
    if (!before || member->name != before->name || is_one_person(*member) != is_one_person(*before))
      count = &counts[shown_name(*member)];
    ++*count;
    persons += is_one_person(*member);
    before = member;
  }
  const bool of_person = 2 * persons > group.members.size();
  if (counts.size() == 1) return counts.begin()->first;
  const auto rank = [&](const auto& entry) {
    const auto& [name, uses] = entry;
    return std::tuple(of_person && parse_person_name(name).is_full(),
                      of_person && letter_case(name) == LetterCase::capitalised, uses,
                      letter_case(name) != LetterCase::upper, name.size());
  };
  return std::ranges::max_element(counts, {}, rank)->first;
}

// The named appearances of one work, or of the corpus.
class Names {
 public:
  void add(const Appearance& appearance) {
    const auto [position, is_new] = positions_.try_emplace(appearance.name, names_.size());
    if (is_new) names_.push_back({{}, &tallies_[fold(appearance.name)]});
    Name& name = names_[position->second];
    name.members.push_back(&appearance);
    (*name.mentions)[is_one_person(appearance)] += appearance.mentions;
  }

  // One that was mistaken for an institution, or for a person, goes with the many others of its name.
  std::array<std::vector<Group>, 2> group() const {
    std::array<std::vector<Namesakes>, 2> kinds;
    for (const auto& [members, mentions] : names_) {
      std::array<Namesakes, 2> split;
      for (const Appearance* member : members) {
        const bool person = is_one_person(*member);
        const bool sure = member->female_pronouns + member->male_pronouns > 1;
        split[!sure && (*mentions)[!person] > 3 * (*mentions)[person] ? !person : person].push_back(member);
      }
      for (const std::size_t kind : {0, 1}) {
        if (!split[kind].empty()) kinds[kind].push_back(std::move(split[kind]));
      }
    }
    std::array<std::vector<Group>, 2> groups;
    tbb::parallel_invoke([&] { groups[0] = group_institutions(kinds[0]); },
                         [&] { groups[1] = group_persons(kinds[1]); });
    return groups;
  }

 private:
  using Tally = std::array<std::size_t, 2>;  // Mentions as an institution, and as a person.
  struct Name {
    Namesakes members;
    Tally* mentions = nullptr;
  };

  boost::unordered_flat_map<std::string_view, std::size_t> positions_;
  std::vector<Name> names_;
  std::unordered_map<std::string, Tally> tallies_;  // In any letter case, as photo credits have "REUTERS".
};

}  // namespace

std::string shown_name(const Appearance& appearance) {
  return appearance.named && is_one_person(appearance) ? display_name(appearance.name)
                                                       : std::string(appearance.name);
}

std::vector<Character> find_characters(std::span<const Appearance> appearances) {
  std::map<std::string_view, Names> works;
  for (const Appearance& appearance : appearances) {
    if (appearance.named) works[appearance.work].add(appearance);
  }
  std::vector<Character> characters;
  for (const auto& [work, names] : works) {
    for (std::vector<Group>& groups : names.group()) {
      for (Group& group : groups) characters.push_back({std::move(group)});
    }
  }
  tbb::parallel_for_each(characters,
                         [](Character& character) { character.name = usual_name(character.group); });
  return characters;
}

}  // namespace connote
