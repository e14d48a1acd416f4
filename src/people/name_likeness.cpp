#include "people/name_likeness.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "text/nicknames.h"
#include "text/word_set.h"

namespace connote {
namespace {

using Words = std::span<const std::string>;

// As "Mrs. John Lowell" does.
bool bears_husbands_name(const PersonName& name) {
  return name.is_full() && !name.title.empty() && name.courtesy() == "mrs" &&
         first_name_cue(name.words[0]) == Cue::male;
}

// The same word, or one the other's initial.
bool agree(const std::string& one, const std::string& other) {
  return one == other || ((one.size() == 1 || other.size() == 1) && one[0] == other[0]);
}

bool is_familiar(const std::string& one, const std::string& other) {
  // "Les" for "Leslie", but not "Dan" for "Dana".
  const auto [first, second] = std::minmax(one, other);
  if (first.size() >= 3 && second.size() >= first.size() + 3 && second.starts_with(first)) return true;
  return std::ranges::count(nicknames_of(one), other) > 0;
}

// How many letters must be added, dropped or changed.
std::size_t edits_between(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t least =
          std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter != other[at - 1])});
      diagonal = std::exchange(row[at], least);
    }
  }
  return row.back();
}

// One edit for a word of five letters, two for six or seven, and three for a longer one.
bool is_within_edits(std::string_view one, std::string_view other, std::size_t most) {
  constexpr std::size_t kFewestLetters = 5;
  constexpr std::size_t kMostLetters = 30;
  const std::size_t letters = std::max(one.size(), other.size());
  return letters >= kFewestLetters && letters <= kMostLetters &&
         edits_between(one, other) <= std::min(most, letters / 2 - 1);
}

bool differ_by_a_letter(std::string_view one, std::string_view other) {
  return one[0] == other[0] && is_within_edits(one, other, 1);
}

bool sound_alike(const std::string& one, const std::string& other) {
  return one == other || (skeleton_of(one) == skeleton_of(other) && is_within_edits(one, other, 3));
}

// Whether all of `fewer` are among `more`, in order, in full or as initials.
bool is_subsequence(Words fewer, Words more) {
  for (const std::string& word : more) {
    if (!fewer.empty() && agree(fewer[0], word)) fewer = fewer.subspan(1);
  }
  return fewer.empty();
}

Likeness under_one_surname(Words fewer, Words more) {
  fewer = fewer.first(fewer.size() - 1);
  more = more.first(more.size() - 1);
  if (std::ranges::equal(fewer, more)) return Likeness::same;
  if (!is_subsequence(fewer.subspan(1), more.subspan(1))) return Likeness::none;
  if (fewer[0] == more[0]) return Likeness::middle_name;
  if (std::ranges::equal(fewer, more.last(fewer.size()))) return Likeness::tail;
  if (is_familiar(fewer[0], more[0])) return Likeness::nickname;
  // "H.R. Lowell" goes by initials, and is not a Henry Lowell.
  if (agree(fewer[0], more[0]))
    return fewer.size() == 1 && more.size() > 1 && more[0].size() == 1 ? Likeness::none : Likeness::initial;
  if (sound_alike(fewer[0], more[0])) return Likeness::respelled;
  return differ_by_a_letter(fewer[0], more[0]) ? Likeness::misspelled : Likeness::none;
}

Likeness full_name_likeness(const PersonName& name, const PersonName& other) {
  if (bears_husbands_name(name) != bears_husbands_name(other)) return Likeness::none;
  const bool is_shorter = name.words.size() <= other.words.size();
  const Words fewer = is_shorter ? name.words : other.words;
  const Words more = is_shorter ? other.words : name.words;
  if (without_particle(fewer.back()) == without_particle(more.back())) return under_one_surname(fewer, more);
  if (std::ranges::equal(fewer, more.first(fewer.size()))) return Likeness::extended;
  if (sound_alike(fewer[0], more[0]) && sound_alike(fewer.back(), more.back())) return Likeness::respelled;
  if (fewer[0] == more[0] && differ_by_a_letter(fewer.back(), more.back())) return Likeness::misspelled;
  const bool runs_on = name.words[0] == other.words.back() && !share_of_girls(name.words[0]);
  return runs_on ? Likeness::run_on : Likeness::none;
}

Likeness short_name_likeness(const PersonName& name, const PersonName& other) {
  const std::string& word = name.words[0];
  if (without_particle(word) == without_particle(other.words.back()))
    return other.is_full() ? Likeness::surname : Likeness::same_word;
  if (name.title.empty() && word == other.title) return Likeness::title;
  if (bears_husbands_name(other) && name.courtesy() != "mrs") return Likeness::none;
  if (word == other.words[0]) return name.may_be_first_name() ? Likeness::first_name : Likeness::titled_first;
  if (std::ranges::count(other.words, word) > 0) return Likeness::inner_name;
  const bool both_first = name.may_be_first_name() && (other.is_full() || other.may_be_first_name());
  // A handle runs a name together, and one that merely starts with a first name is someone else's.
  if (word.size() > other.words[0].size() && word.starts_with(other.words[0]) && !share_of_girls(word))
    return word == other.words[0] + other.words.back() ? Likeness::surname : Likeness::none;
  return both_first && is_familiar(word, other.words[0]) ? Likeness::familiar : Likeness::none;
}

}  // namespace

Likeness likeness_of(const PersonName& name, const PersonName& other) {
  if (!name.is_full()) return short_name_likeness(name, other);
  return other.is_full() ? full_name_likeness(name, other) : Likeness::none;
}

bool exclude_each_other(const PersonName& one, const PersonName& other) {
  const auto is_numbered = [](const PersonName& name) {
    return !name.suffix.empty() && name.suffix[0] <= '9';
  };
  if (one.suffix != other.suffix &&
      (is_numbered(one) || is_numbered(other) || (!one.suffix.empty() && !other.suffix.empty())))
    return true;
  if (one.words.size() > 2 && other.words.size() > 2 && one.words[0] == other.words[0] &&
      !agree(one.words[1], other.words[1]))
    return true;
  if (one.title.empty() || other.title.empty()) return false;
  const auto [first, second] = std::minmax({one.courtesy(), other.courtesy()});
  return conflict(one.title_cue(), other.title_cue()) ||
         (first == "miss" && second == "mrs" && one.words.back() == other.words.back());
}

std::string skeleton_of(std::string_view word) {
  constexpr std::string_view kVowels = "aeiouyh'";
  constexpr std::string_view kFrom = "cqgzw";
  constexpr std::string_view kTo = "kkksv";
  std::string skeleton = kVowels.find(word[0]) == word.npos ? "" : "a";
  for (char letter : word) {
    if (const std::size_t at = kFrom.find(letter); at != word.npos) letter = kTo[at];
    if (kVowels.find(letter) == word.npos && !skeleton.ends_with(letter)) skeleton += letter;
  }
  return skeleton;
}

Calling calling_of(std::string_view title) {
  static const std::array<WordSet, kCallings - 1> titles = {
      WordSet("senator representative sens reps congressman congresswoman governor mayor speaker"),
      WordSet("general admiral colonel major captain lieutenant sergeant corporal private commander officer "
              "detective"),
      WordSet("judge justice"), WordSet("reverend pastor bishop archbishop cardinal rabbi imam"),
      WordSet("coach")};
  for (std::size_t at = 0; !title.empty() && at < titles.size(); ++at) {
    if (titles[at].contains(title)) return static_cast<Calling>(at + 1);
  }
  return Calling::none;
}

}  // namespace connote
