#pragma once

#include <cstdint>
#include <utility>

#include "people/cast.h"
#include "text/gender_cues.h"

namespace connote {

// How a text refers to one person.
class GenderEvidence {
 public:
  void add(const Appearance& appearance);

  // From pronouns, else titles and nouns, else the first name's cue. Doubt gives `unknown`.
  std::pair<Gender, GenderSource> decide(Cue first_name) const;
  // The same without a first name, as a cue.
  Cue cue() const;

 private:
  std::uint32_t female_pronouns_ = 0;
  std::uint32_t male_pronouns_ = 0;
  std::uint32_t neutral_pronouns_ = 0;
  std::uint32_t female_nouns_ = 0;
  std::uint32_t male_nouns_ = 0;
};

}  // namespace connote
