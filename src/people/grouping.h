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

using Appearances = std::span<const Appearance* const>;

// Both take named appearances of one work, or of the corpus, and do not depend on their order.
std::vector<Group> group_persons(Appearances appearances);
// Organisations, places and peoples.
std::vector<Group> group_institutions(Appearances appearances);

}  // namespace connote
