#include "people/gender.h"

namespace connote {
namespace {

Gender gender_of(Cue cue) { return cue == Cue::female ? Gender::female : Gender::male; }

}  // namespace

void GenderEvidence::add(const Appearance& appearance) {
  female_pronouns_ += appearance.female_pronouns;
  male_pronouns_ += appearance.male_pronouns;
  neutral_pronouns_ += appearance.neutral_pronouns;
  female_nouns_ += appearance.female_nouns;
  male_nouns_ += appearance.male_nouns;
}

std::pair<Gender, GenderSource> GenderEvidence::decide(Cue first_name) const {
  const std::uint32_t gendered = female_pronouns_ + male_pronouns_;
  const std::uint32_t nouns = female_nouns_ + male_nouns_;
  // One "they" is more often a wrong link than a singular they.
  if (neutral_pronouns_ >= 2 && neutral_pronouns_ >= 2 * (gendered + nouns))
    return {Gender::neutral, GenderSource::pronouns};
  const Cue by_pronouns = prevailing(female_pronouns_, male_pronouns_);
  const Cue by_nouns = prevailing(female_nouns_, male_nouns_);
  const bool outnumbered = conflict(by_pronouns, by_nouns) && nouns >= gendered;
  if (by_pronouns != Cue::none && !outnumbered) return {gender_of(by_pronouns), GenderSource::pronouns};
  if (by_nouns != Cue::none) return {gender_of(by_nouns), GenderSource::nouns};
  // A first name does not overrule what the text leans to.
  const std::uint32_t female = female_pronouns_ + female_nouns_;
  const std::uint32_t male = male_pronouns_ + male_nouns_;
  const Cue leaning = female == male ? Cue::none : female > male ? Cue::female : Cue::male;
  if (first_name != Cue::none && !conflict(first_name, leaning))
    return {gender_of(first_name), GenderSource::first_name};
  return {Gender::unknown, GenderSource::none};
}

Cue GenderEvidence::cue() const {
  const Gender gender = decide(Cue::none).first;
  return gender == Gender::female ? Cue::female : gender == Gender::male ? Cue::male : Cue::none;
}

}  // namespace connote
