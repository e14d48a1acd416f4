#pragma once

#include <vector>

#include "annotate/found_mentions.h"
#include "annotate/parse.h"
#include "model/frame_heads.h"
#include "text/annotation.h"

namespace connote {

// An event, with its verb as a word and its participant as a mention. Its `mention` and `in_quote` are
// unset.
struct FoundEvent {
  std::uint32_t verb = 0;
  std::uint32_t mention = 0;
  Event event;
};

// In the order of their verbs.
std::vector<FoundEvent> find_events(const Parse& parse, const FoundMentions& mentions,
                                    const FrameHeads& frames);

// Whether the clause of a verb, or of a predicate after "be", is denied.
bool is_negated(const Parse& parse, std::uint32_t predicate);

}  // namespace connote
