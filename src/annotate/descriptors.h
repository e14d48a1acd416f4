#pragma once

#include <vector>

#include "annotate/annotation.h"
#include "annotate/parse.h"

namespace connote {

// The words that describe the mention headed by a word. Their `entity` is unset.
std::vector<Descriptor> find_descriptors(const Parse& parse, std::uint32_t head);

}  // namespace connote
