#include "people/named_identities.h"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

#include "people/name_likeness.h"
#include "people/named_appearances.h"
#include "people/placeholder.h"
#include "text/person_name.h"
#include "text/unicode.h"

namespace connote {
namespace {

// The name that most documents use, and of a person's the full ones first.
std::string usual_name(const Group& group) {
  if (group.members.size() == 1) return shown_name(*group.members[0]);
  const bool only_parts =
      std::ranges::all_of(group.members, [](const Appearance* one) { return is_part(*one); });
  boost::unordered_flat_map<std::pair<std::string_view, bool>, std::pair<const Appearance*, std::size_t>>
      written;
  std::size_t persons = 0;
  for (const Appearance* member : group.members) {
    persons += is_one_person(*member);
    if (only_parts || !is_part(*member))
      ++written.try_emplace({member->name, is_one_person(*member)}, member, 0).first->second.second;
  }
  std::map<std::string, std::size_t> counts;
  for (const auto& [name, uses] : written) counts[shown_name(*uses.first)] += uses.second;
  const bool of_person = 2 * persons > group.members.size();
  if (counts.size() == 1) return counts.begin()->first;
  const auto rank = [&](const auto& entry) {
    const auto& [name, uses] = entry;
    const PersonName parsed = parse_person_name(name);
    return std::tuple(of_person && parsed.is_full(), of_person && parsed.words.back().size() > 1,
                      of_person && letter_case(name) == LetterCase::capitalised, uses,
                      letter_case(name) != LetterCase::upper, name.size());
  };
  return std::ranges::max_element(counts, {}, rank)->first;
}

// The commonest longer way to write someone's name, with an office that tells their calling if any does.
std::string second_name(const NamedIdentity& character) {
  std::map<std::string_view, std::size_t> counts;
  for (const Appearance* member : character.group.members) ++counts[member->name];
  const auto rank = [&](const auto& entry) {
    const auto& [name, uses] = entry;
    return std::tuple(name.size() > character.name.size(),
                      calling_of(parse_person_name(name).title) != Calling::none, uses);
  };
  return std::string(std::ranges::max_element(counts, {}, rank)->first);
}

// "Interviewer" is someone else in each transcript.
void split_placeholders(std::vector<NamedIdentity>& characters) {
  for (std::size_t at = characters.size(); at-- > 0;) {
    const Appearance& first = *characters[at].group.members[0];
    if (!first.work.empty() || !is_placeholder(characters[at].name)) continue;
    std::map<std::string_view, Group> of_document;
    for (const Appearance* member : characters[at].group.members)
      of_document[member->doc_id].members.push_back(member);
    for (auto& [doc_id, group] : of_document) {
      group.within_document = true;
      NamedIdentity& own = doc_id == first.doc_id ? characters[at] : characters.emplace_back();
      own = {group, usual_name(group)};
    }
  }
}

// Of two people in the corpus with one name, the less known keeps a title: "Adm. Ann Lowell".
void tell_namesakes_apart(std::span<NamedIdentity> characters) {
  boost::unordered_flat_map<std::string, NamedIdentity*> best_known;
  for (NamedIdentity& character : characters) {
    const Appearance& first = *character.group.members[0];
    if (character.group.within_document || !first.work.empty() || !is_one_person(first)) continue;
    const auto [entry, is_new] = best_known.try_emplace(character.name, &character);
    if (is_new) continue;
    NamedIdentity* lesser = &character;
    if (lesser->group.members.size() > entry->second->group.members.size()) std::swap(lesser, entry->second);
    lesser->name = second_name(*lesser);
  }
}

}  // namespace

std::string shown_name(const Appearance& appearance) {
  return appearance.named && is_one_person(appearance) ? display_name(appearance.name)
                                                       : std::string(appearance.name);
}

std::vector<NamedIdentity> find_characters(std::span<const Appearance> appearances,
                                           std::vector<Doubt>& doubts, const NameObserver& observer) {
  std::map<std::string_view, std::vector<std::uint32_t>> works;
  for (std::uint32_t at = 0; at < appearances.size(); ++at) {
    if (appearances[at].named) works[appearances[at].work].push_back(at);
  }
  std::vector<NamedIdentity> characters;
  for (const auto& [work, positions] : works) {
    for (Group& group : NamedAppearances(appearances, positions).group(doubts, observer))
      characters.push_back({std::move(group)});
  }
  tbb::parallel_for_each(characters,
                         [](NamedIdentity& character) { character.name = usual_name(character.group); });
  split_placeholders(characters);
  tell_namesakes_apart(characters);
  return characters;
}

}  // namespace connote
