#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/grammar.h"

namespace connote {

enum class Gender : std::uint8_t { female, male, neutral, group, unknown };
inline constexpr std::array<std::string_view, 5> kGenderNames = {"female", "male", "neutral", "group",
                                                                 "unknown"};

enum class GenderSource : std::uint8_t { user, pronouns, nouns, first_name, number, none };
inline constexpr std::array<std::string_view, 6> kGenderSourceNames = {"user",       "pronouns", "nouns",
                                                                       "first_name", "number",   "none"};

// An entity as one document knows it. The strings belong to the caller.
struct Appearance {
  std::string_view doc_id;
  // The work whose cast it belongs to. Empty if its name joins across the corpus.
  std::string_view work;
  std::string_view name;
  bool named = false;
  EntityType type = EntityType::person;
  bool plural = false;
  std::uint32_t female_pronouns = 0;
  std::uint32_t male_pronouns = 0;
  std::uint32_t neutral_pronouns = 0;
  std::uint32_t female_nouns = 0;
  std::uint32_t male_nouns = 0;
  std::uint32_t mentions = 0;
  // The probability that it is the appearance of the same document whose name is `taken_for`, if that is set.
  float certainty = 0;
  std::string_view taken_for;
};

struct Identity {
  std::string name;  // The fullest.
  bool named = false;
  EntityType type = EntityType::person;
  Gender gender = Gender::unknown;
  GenderSource gender_source = GenderSource::none;
  std::string_view work;  // The work, or for someone unnamed the document, where it lives in only one.
};

enum class IdentityId : std::uint32_t {};

// A name that the resolver might have given to someone else.
struct Doubt {
  std::uint32_t appearance = 0;  // Position of an appearance that has the name in doubt.
  std::uint32_t other = 0;       // Position of one that has the usual name of the person whom it may mean.
  float probability = 0;         // That the two are one person.
  std::uint32_t mentions = 0;    // At stake.
  bool one_document = false;     // It concerns that appearance alone, and not every one with its name.
};

struct Cast {
  std::vector<Identity> identities;
  std::vector<IdentityId> identity_of;  // One per appearance.
  std::vector<Doubt> doubts;
};

// Decides who is who, and each one's gender. The order of the appearances affects only the identities' ids.
// The result refers to their strings.
Cast resolve_cast(std::span<const Appearance> appearances);

}  // namespace connote
