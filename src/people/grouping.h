#pragma once

#include <span>
#include <vector>

#include "people/cast.h"

namespace connote {

// The appearances of one identity.
struct Group {
  std::vector<const Appearance*> members;
  bool within_document = false;  // Its name does not say who it is, so it does not join other documents.
};

// Appearances whose names are written just alike, so that a name is read once however often it comes.
using Namesakes = std::vector<const Appearance*>;

// Both take named appearances of one work, or of the corpus, and do not depend on their order.
std::vector<Group> group_persons(std::span<const Namesakes> names);
// Organisations, places and peoples.
std::vector<Group> group_institutions(std::span<const Namesakes> names);

}  // namespace connote
