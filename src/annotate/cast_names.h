#pragma once

#include <vector>

#include "text/document.h"
#include "text/segmentation.h"

namespace connote {

// Where a screenplay's text has the name of one of its cast, starting with a capital. In order and disjoint.
std::vector<WordRange> find_cast_names(const Document& document, const Segmentation& segmentation);

}  // namespace connote
