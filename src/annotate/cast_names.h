#pragma once

#include <span>
#include <vector>

#include "text/document.h"
#include "text/segmentation.h"

namespace connote {

// Where a screenplay's text has the name of one of its cast, starting with a capital. In order and disjoint.
std::vector<WordRange> find_cast_names(const Document& document, const Segmentation& segmentation);

// Where a story has one of its characters who go by "the": the Hatter, the White Rabbit. They are those whom
// it tags a speech with, whatever kind of creature they are. In order and disjoint.
std::vector<WordRange> find_epithets(const Document& document, const Segmentation& segmentation,
                                     std::span<const WordRange> quoted);

}  // namespace connote
