#pragma once

#include <span>
#include <string>

#include "report/sample.h"

namespace connote {

// The samples as web/page/highlights.js reads them, in about `budget` bytes at most. Where they do not all
// fit, each number keeps its first few highlights. With `no_text` a sentence is only its document and
// offsets.
std::string sentences_json(const Corpus& corpus, std::span<const SentenceSample> samples, std::size_t budget,
                           bool no_text);

// The document's `url`, if that is an http or https address. Else empty.
std::string_view link_of(const Corpus& corpus, DocumentId document);

}  // namespace connote
