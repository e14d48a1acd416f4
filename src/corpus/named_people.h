#pragma once

#include "corpus/corpus.h"

namespace connote {

// Whether each of two documents has the name of every person whom the other names.
bool name_the_same_people(const Corpus& corpus, DocumentId one, DocumentId other);

}  // namespace connote
