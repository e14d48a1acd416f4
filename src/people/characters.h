#pragma once

#include <span>
#include <string>
#include <vector>

#include "people/grouping.h"

namespace connote {

// The appearances of someone named, and the name to show.
struct Character {
  Group group;
  std::string name;
};

inline bool is_one_person(const Appearance& appearance) {
  return appearance.type == EntityType::person && !appearance.plural;
}

// Without a person's titles.
std::string shown_name(const Appearance& appearance);

// Joins the named appearances by their spelling, within each work and across the rest.
std::vector<Character> find_characters(std::span<const Appearance> appearances);

}  // namespace connote
