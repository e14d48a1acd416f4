#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/person_name.h"

namespace connote {

// How the spelling of a name fits another that is as full or fuller. The closest come first.
enum class Likeness : std::uint8_t {
  same,          // Ann Lowell, Dr. Ann Lowell
  middle_name,   // Ann B. Lowell, Ann Lowell
  nickname,      // Annie Lowell, Ann Lowell
  tail,          // Beth Lowell, Ann Beth Lowell
  initial,       // A. Lowell, Ann Lowell
  respelled,     // Mohamed Karimi, Muhammad Karimy
  misspelled,    // Ann Lowell, Ann Lowel
  extended,      // Ann Lowell Pike, Ann Lowell
  run_on,        // Lowell Court, Ann Lowell
  surname,       // Lowell, Ann Lowell
  first_name,    // Ann, Ann Lowell
  same_word,     // Lowell, Mrs. Lowell
  titled_first,  // President Xu, Xu Wenli
  inner_name,    // Beth, Ann Beth Lowell
  familiar,      // Annie, Ann Lowell or Ann
  title,         // Colonel, Colonel Pike
  none,
};

Likeness likeness_of(const PersonName& name, const PersonName& other);

// Whether two names cannot be one person's: Mr. and Mrs. Lowell, Tom A. and Tom B. Pike, Cop #1 and Cop #2.
bool exclude_each_other(const PersonName& one, const PersonName& other);

// The consonants of a word, which its spellings in Latin letters mostly share.
std::string skeleton_of(std::string_view word);

// The walks of life whose titles one person seldom mixes.
enum class Calling : std::uint8_t { none, politics, arms, law, church, sport };
inline constexpr std::size_t kCallings = 6;

Calling calling_of(std::string_view title);

}  // namespace connote
