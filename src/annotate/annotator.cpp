#include "annotate/annotator.h"

#include <algorithm>

#include "annotate/descriptors.h"
#include "annotate/entities.h"
#include "annotate/events.h"
#include "annotate/interpretation.h"

namespace connote {
namespace {

Segmentation segment_passages(const Document& document) {
  if (!document.passages) return segment(document.text);
  std::vector<ByteSpan> parts;
  std::ranges::transform(*document.passages, std::back_inserter(parts), &Passage::span);
  return segment(document.text, parts);
}

std::vector<Event> events_of(const Discourse& discourse, const Entities& entities,
                             std::span<const Speech> speeches, const FrameHeads& frames) {
  std::vector<WordRange> spoken;
  std::ranges::transform(speeches, std::back_inserter(spoken), &Speech::words);
  std::vector<Event> events;
  for (FoundEvent& found : find_events(discourse.parse, discourse.references, frames)) {
    const auto mention = entities.mention_of_reference[found.reference];
    found.event.in_quote = range_holding(spoken, found.verb).has_value();
    if (!mention || (found.event.in_quote && discourse.kind() == DocumentKind::screenplay)) continue;
    found.event.mention = *mention;
    events.push_back(std::move(found.event));
  }
  return events;
}

std::vector<Descriptor> descriptors_of(const Discourse& discourse, const Entities& entities) {
  std::vector<Descriptor> descriptors;
  for (std::uint32_t index = 0; index < discourse.references.size(); ++index) {
    if (!entities.mention_of_reference[index]) continue;
    for (Descriptor& descriptor : find_descriptors(discourse.parse, discourse.references[index].head)) {
      descriptor.entity = *entities.entity_of_node[index];
      descriptor.mention = *entities.mention_of_reference[index];
      descriptors.push_back(std::move(descriptor));
    }
  }
  const auto place = [](const Descriptor& descriptor) {
    return std::pair(descriptor.span.begin, descriptor.entity);
  };
  std::ranges::stable_sort(descriptors, {}, place);
  descriptors.erase(std::ranges::unique(descriptors, {}, place).begin(), descriptors.end());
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
  Entities entities = gather_entities(discourse, found.clusters, speeches);

  Annotation annotation{.events = events_of(discourse, entities, speeches, parts_->frames),
                        .descriptors = descriptors_of(discourse, entities)};
  annotation.entities = std::move(entities.entities);
  annotation.mentions = std::move(entities.mentions);
  for (const Speech& speech : speeches) {
    annotation.quotes.push_back({found.parse.span(speech.words),
                                 speech.speaker ? entities.entity_of_node[*speech.speaker] : std::nullopt});
  }
  for (const Sentence& sentence : found.reading.sentences)
    annotation.sentences.push_back(found.parse.span(sentence.words));
  annotation.tokens.reserve(found.reading.words.size());
  for (Word& word : found.reading.words)
    annotation.tokens.push_back({word.span, std::move(word.lemma), word.word_class});
  return annotation;
}

}  // namespace connote
