#pragma once

#include <string>

#include "people/grouping.h"
#include "text/person_name.h"

namespace connote {

// The appearances whose names have the same parts.
struct NameForm {
  PersonName name;
  Cue cue = Cue::none;  // Of a short name, which is settled apart for women and men.
  std::vector<const Appearance*> members;
  std::string key;

  bool has_office() const { return !name.title.empty() && name.courtesy().empty(); }
};

// Full names come before short ones, and the commonest form first, so that a rare or mistaken one never
// leads.
std::vector<NameForm> forms_of(std::span<const Namesakes> names);

}  // namespace connote
