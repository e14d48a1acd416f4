#pragma once

#include <vector>

#include "annotate/descriptors.h"
#include "annotate/discourse.h"

namespace connote {

// Adds what a script lists after a character in capitals: "NORA VANE (30s), beautiful but tired". An age has
// a lemma such as "aged 30s", and replaces what was `found` among its words.
void add_introduction(const Discourse& discourse, std::uint32_t mention, std::vector<FoundDescriptor>& found);

}  // namespace connote
