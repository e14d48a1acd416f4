#pragma once

#include <vector>

#include "annotate/annotation.h"
#include "annotate/parse.h"
#include "annotate/references.h"
#include "lexicon/frame_heads.h"

namespace connote {

// An event, with its verb as a word and its participant as a reference. Its `mention` and `in_quote` are
// unset.
struct FoundEvent {
  std::uint32_t verb = 0;
  std::uint32_t reference = 0;
  Event event;
};

// In the order of their verbs.
std::vector<FoundEvent> find_events(const Parse& parse, const References& references,
                                    const FrameHeads& frames);

// Whether the clause of a verb, or of a predicate after "be", is denied.
bool is_negated(const Parse& parse, std::uint32_t predicate);

}  // namespace connote
