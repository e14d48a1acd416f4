#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.h"

namespace connote {

// What a study holds, what was set aside and why, and how far names join: a sentence each.
std::vector<std::string> summarise(const Corpus& corpus);

}  // namespace connote
