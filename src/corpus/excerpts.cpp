#include "corpus/excerpts.h"

#include <map>

#include "corpus/scan.h"

namespace connote {
namespace {

CodePointSpan widened(CodePointSpan span, std::span<const SentenceRow> sentences) {
  const std::span<const SentenceRow> touched = touched_by(span, sentences);
  if (touched.empty()) return span;
  return {std::min(span.begin, touched.front().start), std::max(span.end, touched.back().end)};
}

}  // namespace

std::span<const SentenceRow> touched_by(CodePointSpan span, std::span<const SentenceRow> sentences) {
  const auto first = std::ranges::upper_bound(sentences, span.begin, {}, &SentenceRow::end);
  return {first, std::max(first, std::ranges::lower_bound(sentences, span.end, {}, &SentenceRow::start))};
}

std::vector<Excerpt> read_excerpts(const Corpus& corpus, std::span<const TextPlace> places) {
  std::vector<Excerpt> excerpts(places.size());
  std::map<DocumentId, std::vector<std::size_t>> wanted;
  Selection selection = {.documents = std::vector(corpus.documents().size(), false)};
  for (std::size_t at = 0; at < places.size(); ++at) {
    if (places[at].span.begin == places[at].span.end) continue;
    excerpts[at].span = places[at].span;
    wanted[places[at].document].push_back(at);
    selection.documents[index_of(places[at].document)] = true;
  }
  scan<SentenceRow>(corpus, selection, {}, [&](DocumentId document, std::span<const SentenceRow> sentences) {
    for (const std::size_t at : wanted[document]) excerpts[at].span = widened(places[at].span, sentences);
  });
  scan<DocumentRow>(corpus, selection, {"text"}, [&](DocumentId document, std::span<const DocumentRow> rows) {
    const OffsetIndex offsets(rows[0].text);
    for (const std::size_t at : wanted[document])
      excerpts[at].text = offsets.bytes(excerpts[at].span).in(rows[0].text);
  });
  return excerpts;
}

}  // namespace connote
