#include "annotate/annotator.h"

#include <algorithm>

#include "annotate/indirect_speech.h"
#include "annotate/interpretation.h"
#include "annotate/portrayal.h"

namespace connote {
namespace {

Segmentation segment_passages(const Document& document) {
  if (!document.passages) return segment(document.text);
  std::vector<ByteSpan> parts;
  std::ranges::transform(*document.passages, std::back_inserter(parts), &Passage::span);
  return segment(document.text, parts);
}

std::vector<Event> events_of(std::vector<FoundEvent>& all, DocumentKind kind,
                             std::span<const Speech> speeches) {
  std::vector<WordRange> spoken;
  std::ranges::transform(speeches, std::back_inserter(spoken), &Speech::words);
  std::vector<Event> events;
  for (FoundEvent& found : all) {
    found.event.in_quote = range_holding(spoken, found.verb).has_value();
    if (!found.event.in_quote || kind != DocumentKind::screenplay) events.push_back(std::move(found.event));
  }
  return events;
}

std::vector<Quote> quotes_of(const Interpretation& found, const Entities& entities) {
  const Discourse& discourse = found.discourse;
  std::vector<Speech> speeches;
  std::ranges::merge(found.speeches, find_indirect_speech(discourse, found.conversation, found.speeches),
                     std::back_inserter(speeches), [](const Speech& one, const Speech& other) {
                       return one.words.begin < other.words.begin;
                     });
  std::vector<Quote> quotes;
  quotes.reserve(speeches.size());
  for (const Speech& speech : speeches) {
    const auto entity_of = [&](std::optional<std::uint32_t> node) {
      return node ? entities.entity_near(*node, discourse.parse, speech.words.end - 1) : std::nullopt;
    };
    quotes.push_back({discourse.parse.span(speech.words), entity_of(speech.speaker), speech.kind,
                      entity_of(speech.addressee)});
  }
  return quotes;
}

std::vector<Descriptor> descriptors_of(std::vector<FoundDescriptor>& all) {
  std::vector<Descriptor> descriptors;
  for (FoundDescriptor& found : all) {
    if (found.descriptor.power || !found.only_if_scored) descriptors.push_back(std::move(found.descriptor));
  }
  return descriptors;
}

}  // namespace

struct Annotator::Parts {
  Model model;
  FrameHeads frames;
};

Annotator::Annotator(const std::filesystem::path& model_folder, RoleSource roles)
    : parts_(new Parts{Model(model_folder, roles), FrameHeads(model_folder)}) {}

Annotator::~Annotator() = default;

Annotation Annotator::annotate(const Document& document, const std::function<void(double)>& on_read) const {
  Interpretation found(parts_->model, document, segment_passages(document), std::nullopt, on_read);
  const Discourse& discourse = found.discourse;
  const std::vector<Speech>& speeches = found.speeches;
  Entities entities = gather_entities(discourse, found.chains, speeches);

  Predications said(discourse, entities, parts_->frames);
  portray(parts_->model, discourse, entities, said);
  Annotation annotation{.events = events_of(said.events, discourse.kind(), speeches),
                        .quotes = quotes_of(found, entities),
                        .descriptors = descriptors_of(said.descriptors)};
  annotation.entities = std::move(entities.entities);
  annotation.mentions = std::move(entities.mentions);
  for (const Sentence& sentence : found.reading.sentences)
    annotation.sentences.push_back(found.parse.span(sentence.words));
  annotation.tokens.reserve(found.reading.words.size());
  for (Word& word : found.reading.words)
    annotation.tokens.push_back({word.span, std::move(word.lemma), word.word_class});
  return annotation;
}

}  // namespace connote
