#pragma once

#include <vector>

#include "annotate/descriptors.h"
#include "annotate/entities.h"
#include "annotate/events.h"

namespace connote {

// All that a document says of its mentions, before the model scores it.
struct Predications {
  Predications(const Discourse& discourse, const Entities& entities, const FrameHeads& frames);

  std::vector<FoundEvent> events;            // In the order of their verbs, each with its mention.
  std::vector<FoundDescriptor> descriptors;  // In the order of the text, each with its entity and mention.
  std::vector<Tie> ties;                     // One for each event, and then one for each descriptor.
};

}  // namespace connote
