#include "explore/evidence.h"

#include "connote/error.h"
#include "report/highlights.h"
#include "report/sentences.h"

namespace connote {
namespace {

constexpr std::size_t kHighlightsInAPage = 40;

Facet facet_named(const std::string& name) {
  const auto* found = std::ranges::find(kFacetNames, name);
  if (found == kFacetNames.end()) throw InputError("A number has no part \"" + name + "\".");
  return static_cast<Facet>(found - kFacetNames.begin());
}

}  // namespace

std::string evidence_json(const ReportAnswers& answers, const Json& request) {
  const Corpus& corpus = answers.scope().corpus;
  SentenceSample sample = highlights_behind(answers, {request.at("who"), request.at("dimension"),
                                                      facet_named(request.at("facet")), request.at("value")});
  const std::string order = request.value("order", "text");
  const float sign = order == "highest" ? -1.0F : order == "lowest" ? 1.0F : 0.0F;
  const auto place = [&](const Highlight& one) {
    const std::string_view date = corpus.document(one.document).date;
    return std::tuple(sign * one.score, date.empty(), date, one.document, one.start(), one.mention.begin,
                      one.person);
  };
  for (auto& [key, drawn] : sample.numbers()) {
    std::vector<Highlight>& all = drawn.highlights;
    const std::size_t from = std::min(request.value("from", std::size_t{0}), all.size());
    const auto end =
        all.begin() + static_cast<std::ptrdiff_t>(std::min(from + kHighlightsInAPage, all.size()));
    std::ranges::partial_sort(all, end, {}, place);
    all = {all.begin() + static_cast<std::ptrdiff_t>(from), end};
  }
  return sentences_json(corpus, {&sample, 1}, SIZE_MAX, false);
}

}  // namespace connote
