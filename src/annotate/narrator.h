#pragma once

#include <span>

#include "annotate/chains.h"
#include "annotate/turns.h"

namespace connote {

// Gives the "I" of the narration the name that others call them by, if there is one.
// `taken_for_narrator` are the mentions of named people that the model links to that "I".
void name_narrator(const Discourse& discourse, const Conversation& conversation,
                   std::span<const std::uint32_t> taken_for_narrator, Chains& chains);

}  // namespace connote
