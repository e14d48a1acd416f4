#pragma once

#include <span>
#include <string>
#include <vector>

#include "corpus/corpus.h"

namespace connote {

struct TextPlace {
  DocumentId document{};
  CodePointSpan span;
};

struct Excerpt {
  CodePointSpan span;
  std::string text;
};

// Those of a document's sentences that overlap a span.
std::span<const SentenceRow> touched_by(CodePointSpan span, std::span<const SentenceRow> sentences);

// For each place, the whole sentences that it touches. An empty place gives an empty excerpt.
std::vector<Excerpt> read_excerpts(const Corpus& corpus, std::span<const TextPlace> places);

}  // namespace connote
