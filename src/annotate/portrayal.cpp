#include "annotate/portrayal.h"

namespace connote {
namespace {

Polarity polarity_of(const Levels& levels) { return {levels[0], levels[1], levels[2]}; }

// Whether it is presented as having taken place is settled first, so that two ways of not doing so add up.
Status status_of(const std::array<float, 4>& probabilities) {
  const auto [happened, alleged, possible, negated] = probabilities;
  if (happened + alleged >= possible + negated)
    return happened >= alleged ? Status::happened : Status::alleged;
  return possible >= negated ? Status::possible : Status::negated;
}

// All that a model folder of format 1 can tell. Its mentions have their sentiment already.
void portray_by_verbs(Predications& said) {
  for (FoundEvent& found : said.events) {
    Event& event = found.event;
    event.status = event.negated ? Status::negated : event.modal ? Status::possible : Status::happened;
    if (!event.negated) std::tie(event.power, event.agency) = std::tie(event.frame_power, event.frame_agency);
  }
}

}  // namespace

void portray(const Model& model, const Discourse& discourse, Entities& entities, Predications& said) {
  const PortrayalHeads* heads = model.portrayal_heads();
  if (heads == nullptr) return portray_by_verbs(said);
  std::vector<JudgedMention> judged(entities.mentions.size());
  for (std::size_t at = 0; at < judged.size(); ++at) {
    const std::uint32_t head = discourse.mentions[entities.found[at]].head;
    // What people say of themselves must not colour the "she said" beside it.
    const auto entity = static_cast<std::uint32_t>(entities.mentions[at].entity);
    judged[at] = {head, discourse.parse[head].sentence, 2 * entity + discourse.in_quote(head)};
  }
  const PortrayalScores scores = heads->score(discourse.parse.reading().contexts, judged, said.ties);
  for (std::size_t at = 0; at < judged.size(); ++at)
    entities.mentions[at].sentiment = polarity_of(scores.sentiments[at]);
  auto tie = scores.ties.begin();
  for (FoundEvent& found : said.events) {
    found.event.status = status_of(tie->status);
    found.event.power = polarity_of(tie->power);
    found.event.agency = polarity_of(tie++->agency);
  }
  for (FoundDescriptor& found : said.descriptors) {
    const TieScores& own = *tie++;
    if (own.bearing < 0.5F) continue;
    found.descriptor.power = polarity_of(own.power);
    found.descriptor.agency = polarity_of(own.agency);
  }
}

}  // namespace connote
