#pragma once

#include <span>

#include "annotate/speaker_model.h"

namespace connote {

// Settles the mentions that follow from who speaks each turn and to whom: "I", "you", a vocative, the "she"
// of its tag, the noun of its cue, and a "he" or "she" in it, who is neither of the two.
void resolve_speech_roles(const Discourse& discourse, const Conversation& conversation,
                          std::span<const Parties> parties, Chains& chains);

}  // namespace connote
