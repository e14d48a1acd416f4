#pragma once

#include <vector>

#include "annotate/parse.h"
#include "text/annotation.h"

namespace connote {

// A descriptor with its word. Its entity, mention and scores are unset.
struct FoundDescriptor {
  std::uint32_t word = 0;
  // "Is in charge" and "the arrest of Lee" describe someone, and "is in the house" and "a photo of Lee" do
  // not.
  bool only_if_scored = false;
  Descriptor descriptor;
};

// The words that describe the mention headed by a word.
std::vector<FoundDescriptor> find_descriptors(const Parse& parse, std::uint32_t head);

}  // namespace connote
