#include "annotate/interpretation.h"

#include <algorithm>

#include "annotate/cast_names.h"

namespace connote {
namespace {

std::vector<WordRange> words_of(const std::vector<Quotation>& quotations) {
  std::vector<WordRange> words;
  std::ranges::transform(quotations, std::back_inserter(words), &Quotation::words);
  return words;
}

// The names that the layout gives away, which the model then need not find.
std::vector<WordRange> known_names(const Document& document, const Segmentation& segmentation,
                                   const std::vector<Quotation>& quotations,
                                   std::span<const WordRange> quoted) {
  if (!document.cast.empty()) return find_cast_names(document, segmentation);
  std::vector<WordRange> names;
  std::ranges::merge(names_in_labels(quotations), find_epithets(document, segmentation, quoted),
                     std::back_inserter(names), {}, &WordRange::begin, &WordRange::begin);
  return names;
}

}  // namespace

Interpretation::Interpretation(const Model& model, const Document& document, const Segmentation& segmentation,
                               std::optional<std::span<const std::uint32_t>> given_mentions,
                               const std::function<void(double)>& on_read)
    : quotations(find_quotations(document, segmentation)),
      quoted(words_of(quotations)),
      reading(model.read(document.text, segmentation,
                         {.quotes = quoted,
                          .person_names = known_names(document, segmentation, quotations, quoted),
                          .mentions = given_mentions,
                          .on_read = on_read})),
      parse(document.text, reading),
      mentions(document, parse),
      discourse{document, parse, mentions, quotations, quoted},
      conversation(find_turns(discourse)),
      chains(mentions, document.cast.size()),
      speeches(attribute_speech(discourse, conversation, resolve_mentions(discourse, conversation, chains),
                                chains)) {}

}  // namespace connote
