#include "people/name_index.h"

#include <algorithm>
#include <boost/container_hash/hash.hpp>

#include "text/nicknames.h"

namespace connote {
namespace {

constexpr std::size_t kMostBearers = 32;
constexpr std::size_t kStart = 3;

using Keys = boost::container::small_vector<std::size_t, 16>;

std::size_t key(char kind, std::string_view one, std::string_view other = {}) {
  return boost::hash_value(std::tuple(kind, one, other));
}

// Two full names can be alike only if a key that one is entered under is one that the other seeks.
void add_full_name_keys(const PersonName& name, bool seeking, Keys& keys) {
  const std::string_view first = name.words[0];
  const std::string_view surname = without_particle(name.words.back());
  keys.push_back(key('=', first, surname));
  keys.push_back(key('~', skeleton_of(first), skeleton_of(name.words.back())));
  for (std::size_t at = 1; at < name.words.size(); ++at) {
    const std::string_view word = name.words[at - 1];
    keys.push_back(key('<', word.substr(0, kStart), surname));
    keys.push_back(key('>', first, std::string_view(name.words[at]).substr(0, kStart)));
    // An initial meets every word that starts with it.
    if (word.size() == 1) keys.push_back(key(seeking ? '*' : '.', word, surname));
    keys.push_back(key(seeking ? '.' : '*', word.substr(0, 1), surname));
  }
  if (!seeking) return;
  for (const std::string_view other : nicknames_of(first)) keys.push_back(key('=', other, surname));
  if (!share_of_girls(first)) keys.push_back(key('w', first));
}

Keys keys_sought(const PersonName& name) {
  Keys keys;
  if (name.is_full()) {
    add_full_name_keys(name, true, keys);
    return keys;
  }
  const std::string_view word = without_particle(name.words[0]);
  keys = {key('w', word), key('f', word), key('t', word, name.title)};
  if (!name.may_be_first_name()) return keys;
  keys.push_back(key('s', word.substr(0, kStart)));
  for (const std::string_view other : nicknames_of(word))
    keys.insert(keys.end(), {key('f', other), key('w', other)});
  return keys;
}

Keys keys_entered(const PersonName& name) {
  const std::string_view surname = without_particle(name.words.back());
  Keys keys = {key('w', surname), key('s', std::string_view(name.words[0]).substr(0, kStart))};
  for (const std::string& word : std::span(name.words).first(name.words.size() - 1))
    keys.push_back(key('f', word));
  if (!name.title.empty()) keys.insert(keys.end(), {key('t', surname, name.title), key('f', name.title)});
  if (name.is_full()) add_full_name_keys(name, false, keys);
  return keys;
}

}  // namespace

void NameIndex::add(std::uint32_t person, const PersonName& name) {
  if (person >= names_.size()) names_.resize(person + 1);
  names_[person].push_back(&name);
  for (const std::size_t entered : keys_entered(name)) {
    auto& bearers = bearers_[entered];
    if (bearers.size() < kMostBearers && std::ranges::count(bearers, person) == 0) bearers.push_back(person);
  }
}

std::vector<Candidate> NameIndex::candidates(const PersonName& name) const {
  std::vector<std::uint32_t> people;
  for (const std::size_t sought : keys_sought(name)) {
    if (const auto found = bearers_.find(sought); found != bearers_.end())
      people.insert(people.end(), found->second.begin(), found->second.end());
  }
  std::ranges::sort(people);
  people.erase(std::ranges::unique(people).begin(), people.end());
  std::vector<Candidate> found;
  for (const std::uint32_t person : people) {
    const Likeness alike = likeness(name, person);
    if (alike != Likeness::none && !rules_out(name, person)) found.push_back({person, alike});
  }
  return found;
}

Likeness NameIndex::likeness(const PersonName& name, std::uint32_t person) const {
  Likeness best = Likeness::none;
  for (const PersonName* other : names_[person]) {
    const Likeness alike = likeness_of(name, *other);
    // Full names do not join in a chain, as Ann Park and Amy Park would through A. Park.
    if (!name.is_full() || other == names_[person][0] || alike == Likeness::same)
      best = std::min(best, alike);
  }
  return best;
}

bool NameIndex::rules_out(const PersonName& name, std::uint32_t person) const {
  return std::ranges::any_of(names_[person],
                             [&](const PersonName* other) { return exclude_each_other(name, *other); });
}

}  // namespace connote
