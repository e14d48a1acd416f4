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

// Takes the organisations, places and peoples of one work, or of the corpus, in any order.
std::vector<Group> group_institutions(std::span<const Namesakes> names);

}  // namespace connote
