#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/gender_cues.h"

namespace connote {

// A person's name in the parts by which it is compared. All are folded, without accents or full stops.
struct PersonName {
  std::string title;               // The last one before the name: "mrs", "president".
  std::vector<std::string> words;  // First names, initials and the surname, with a particle ("de niro").
  std::string suffix;              // "jr", "iii", or a number, as in "Cop #2".

  bool operator==(const PersonName&) const = default;
  bool is_full() const { return words.size() > 1; }
  // Whether the title may stand before a first name alone, as "Sir" does and "Mr." does not.
  bool may_be_first_name() const;
  Cue title_cue() const { return noun_cue(title); }
  // The title's, or else that of a full name's first name.
  Cue cue() const;
  // The words and the suffix.
  std::string key() const;
  // The title in one spelling, if it is one that tells the members of a family apart.
  std::string_view courtesy() const;
};

PersonName parse_person_name(std::string_view name);

// Whether a folded word, with or without its full stop, is a title that may stand before a name.
bool is_title(std::string_view word);
// "doctor" for "dr" or "dr.".
std::string full_title(std::string title);

// Whether a folded word is one that starts a surname, as "de" and "van" do.
bool is_particle(std::string_view word);

// "blasio" for "de blasio".
inline std::string_view without_particle(std::string_view word) { return word.substr(word.rfind(' ') + 1); }

// With or without its particle.
bool is_surname_of(std::string_view word, const PersonName& name);

// A name without the titles before it. One that is a single word keeps a title such as "Mrs." or "Sir".
std::string display_name(std::string_view name);

}  // namespace connote
