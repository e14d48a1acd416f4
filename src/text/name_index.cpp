#include "text/name_index.h"

#include <algorithm>

#include "text/nicknames.h"

namespace connote {
namespace {

enum class Likeness { none, loose, exact };

bool titles_conflict(const PersonName& one, const PersonName& other) {
  if (one.title.empty() || other.title.empty()) return false;
  const auto [first, second] = std::minmax({one.courtesy(), other.courtesy()});
  const bool two_women =
      (first == "lady" || first == "miss") && (second == "miss" || second == "mrs") && first != second;
  const bool two_men = (first == "lord" || first == "master") && second == "mr";
  return two_women || two_men || conflict(one.title_cue(), other.title_cue());
}

// As "Mrs. John Lowell" does.
bool bears_husbands_name(const PersonName& name) {
  return name.is_full() && !name.title.empty() && name.courtesy() == "mrs" &&
         first_name_cue(name.words[0]) == Cue::male;
}

// The same word, or one the other's initial.
bool agree(const std::string& one, const std::string& other) {
  return one == other || ((one.size() == 1 || other.size() == 1) && one[0] == other[0]);
}

Likeness first_name_likeness(const std::string& one, const std::string& other) {
  if (one == other) return Likeness::exact;
  // "Les" for "Leslie", but not "Dan" for "Dana".
  const auto [first, second] = std::minmax(one, other);
  if (first.size() >= 3 && second.size() >= first.size() + 3 && second.starts_with(first))
    return Likeness::loose;
  const auto others = nicknames_of(one);
  return std::ranges::find(others, other) == others.end() ? Likeness::none : Likeness::loose;
}

// Whether all of `fewer` are among `more`, in order, in full or as initials.
bool is_subsequence(std::span<const std::string> fewer, std::span<const std::string> more) {
  for (const std::string& word : more) {
    if (!fewer.empty() && (agree(fewer[0], word))) {
      fewer = fewer.subspan(1);
    }
  }
  return fewer.empty();
}

Likeness full_name_likeness(const PersonName& one, const PersonName& other) {
  const bool one_is_shorter = one.words.size() <= other.words.size();
  const std::span<const std::string> fewer = one_is_shorter ? one.words : other.words;
  const std::span<const std::string> more = one_is_shorter ? other.words : one.words;
  if (fewer.size() < 2 || fewer.back() != more.back() || one.suffix != other.suffix ||
      bears_husbands_name(one) != bears_husbands_name(other))
    return Likeness::none;
  if (one.words == other.words) return Likeness::exact;
  if (!is_subsequence(fewer.subspan(1), more.subspan(1))) return Likeness::none;
  // Someone who goes by a middle name.
  if (std::ranges::equal(fewer, more.last(fewer.size()))) return Likeness::loose;
  if (fewer.size() > 2 && !agree(fewer[1], more[1])) return Likeness::none;
  // "H.R. Lowell" goes by initials, and is not a Henry Lowell.
  if (fewer.size() == 2 && fewer[0].size() > 1 && more.size() > 2 && more[0].size() == 1)
    return Likeness::none;
  const Likeness likeness = std::max(first_name_likeness(fewer[0], more[0]),
                                     agree(fewer[0], more[0]) ? Likeness::loose : Likeness::none);
  return likeness == Likeness::none || conflict(one.cue(), other.cue()) ? Likeness::none : likeness;
}

// "George W. Bush" and "George H. W. Bush" both fit "George Bush", and are two people.
bool middle_names_conflict(const PersonName& one, const PersonName& other) {
  return one.words.size() > 2 && other.words.size() > 2 && one.words[0] == other.words[0] &&
         !agree(one.words[1], other.words[1]);
}

Likeness short_name_likeness(const PersonName& name, const PersonName& fuller) {
  const bool numbered = !fuller.suffix.empty() && fuller.suffix[0] <= '9';
  if (name.suffix != fuller.suffix && (!name.suffix.empty() || numbered)) return Likeness::none;
  if (!name.title.empty() && conflict(name.title_cue(), fuller.cue())) return Likeness::none;
  const std::string& word = name.words[0];
  if (word == fuller.words.back()) return Likeness::exact;
  if (is_surname_of(word, fuller)) return Likeness::loose;
  if (!name.may_be_first_name() || (!fuller.is_full() && !fuller.may_be_first_name())) {
    // Chinese and Korean surnames come first: "President Xi".
    const bool first =
        fuller.is_full() && word == fuller.words[0] && (word.size() <= 4 || !share_of_girls(word));
    return first ? Likeness::loose : Likeness::none;
  }
  if (bears_husbands_name(fuller)) return Likeness::none;
  const Likeness first = first_name_likeness(word, fuller.words[0]);
  if (first != Likeness::none || fuller.words.size() < 3) return first;
  // The first of two surnames, or a first name after an initial.
  return word == fuller.words[fuller.words.size() - 2] ? Likeness::loose : Likeness::none;
}

// Two full names can be alike only if a key that one is entered under is one that the other seeks.
std::vector<std::string> full_name_keys(const PersonName& name, bool seeking) {
  constexpr std::size_t kStart = 3;
  std::vector<std::string> keys;
  const auto add = [&](std::string_view mark, std::string_view word) {
    keys.push_back(name.words.back() + std::string(mark).append(word.substr(0, kStart)));
  };
  for (const std::string& word : std::span(name.words).first(name.words.size() - 1)) {
    add(" ", word);
    for (const std::string_view nickname : nicknames_of(word)) add(" ", nickname);
    // An initial meets every word that starts with it.
    if (word.size() == 1) add(seeking ? "*" : ".", word);
    add(seeking ? "." : "*", word.substr(0, 1));
  }
  return keys;
}

}  // namespace

bool is_more_specific(const PersonName& one, const PersonName& other) {
  const auto rank = [](const PersonName& name) {
    // "Miss" goes first, as a mother is seldom known by her first name and her daughter is.
    return std::tuple(name.is_full(), name.words[0].size() > 1, name.words.size(), !name.suffix.empty(),
                      name.courtesy() == "miss", !name.courtesy().empty(), !name.title.empty());
  };
  return rank(one) > rank(other);
}

std::size_t NameIndex::add_person(const PersonName& name) {
  people_.emplace_back();
  add_name(people_.size() - 1, name);
  for (const std::string& key : full_name_keys(name, false)) by_full_name_[key].push_back(people_.size() - 1);
  return people_.size() - 1;
}

void NameIndex::add_name(std::size_t person, const PersonName& name) {
  if (std::ranges::find(people_[person], name) != people_[person].end()) return;
  people_[person].push_back(name);
  const auto enter = [&](std::vector<std::size_t>& people) {
    if (people.empty() || people.back() != person) people.push_back(person);
  };
  for (const std::string& word : name.words) enter(bearers_[word]);

  enter(bearers_[std::string(without_particle(name.words.back()))]);
}

std::vector<std::size_t> NameIndex::candidates(const PersonName& name) const {
  std::vector<std::string> keys =
      name.is_full() ? full_name_keys(name, true) : std::vector{name.words.back()};
  if (!name.is_full()) {
    for (const std::string_view nickname : nicknames_of(name.words[0])) keys.emplace_back(nickname);
  }
  const auto& index = name.is_full() ? by_full_name_ : bearers_;
  std::vector<std::size_t> found;
  Likeness best = Likeness::loose;
  for (const std::string& key : keys) {
    const auto bearers = index.find(key);
    if (bearers == index.end()) continue;
    for (const std::size_t person : bearers->second) {
      const std::vector<PersonName>& names = people_[person];
      Likeness likeness = name.is_full() ? full_name_likeness(name, names[0]) : Likeness::none;
      for (std::size_t at = 0; !name.is_full() && at < names.size(); ++at) {
        if (at == 0 || names[at].is_full())
          likeness = std::max(likeness, short_name_likeness(name, names[at]));
      }
      if (likeness < best || std::ranges::any_of(
                                 names,
                                 [&](const PersonName& other) {
                                   return titles_conflict(name, other) || middle_names_conflict(name, other);
                                 }))
        continue;
      if (likeness > best) found.clear();
      best = std::max(best, likeness);
      if (likeness == best) found.push_back(person);
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

bool NameIndex::has_title(std::size_t person, std::string_view title) const {
  return std::ranges::any_of(people_[person], [&](const PersonName& name) { return name.title == title; });
}

}  // namespace connote
