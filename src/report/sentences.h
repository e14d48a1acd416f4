#pragma once

#include <string>

#include "report/sample.h"

namespace connote {

// The sample as web/page/evidence.js reads it, in about `budget` bytes at most. Where it does not all fit,
// each number keeps its first few sightings. With `no_text` a sentence is only its document and offsets.
std::string sentences_json(const Corpus& corpus, const SentenceSample& sample, std::size_t budget,
                           bool no_text);

}  // namespace connote
