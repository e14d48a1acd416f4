#pragma once

#include <span>
#include <string>
#include <vector>

#include "people/grouping.h"
#include "people/name_resolver.h"

namespace connote {

// The appearances of someone named, and the name to show.
struct NamedIdentity {
  Group group;
  std::string name;
};

inline bool is_one_person(const Appearance& appearance) {
  return appearance.type == EntityType::person && !appearance.plural;
}

// Whether its document takes it for another appearance.
inline bool is_part(const Appearance& appearance) { return appearance.certainty > 0.5F; }

// Without a person's titles.
std::string shown_name(const Appearance& appearance);

// Joins the named appearances, within each work and across the rest, and adds to `doubts`. The questions that
// `observer` gets have positions among the appearances for their uses.
std::vector<NamedIdentity> find_characters(std::span<const Appearance> appearances,
                                           std::vector<Doubt>& doubts, const NameObserver& observer = {});

}  // namespace connote
