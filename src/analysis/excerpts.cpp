#include "analysis/excerpts.h"

#include <map>

#include "analysis/scan.h"

namespace connote {
namespace {

CodePointSpan widened(CodePointSpan span, std::span<const SentenceRow> sentences) {
  const auto first = std::ranges::upper_bound(sentences, span.begin, {}, &SentenceRow::end);
  const auto after = std::ranges::lower_bound(sentences, span.end, {}, &SentenceRow::start);
  if (first >= after) return span;
  return {std::min(span.begin, first->start), std::max(span.end, after[-1].end)};
}

}  // namespace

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
