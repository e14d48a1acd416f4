#pragma once

#include <optional>
#include <vector>

#include "annotate/chains.h"
#include "annotate/coreference.h"
#include "annotate/discourse.h"

namespace connote {

struct Speech {
  WordRange words;
  // Nodes of the chains.
  std::optional<std::uint32_t> speaker;
  std::optional<std::uint32_t> addressee;
  QuoteKind kind = QuoteKind::direct;
};

// Gives the quotations of all turns with their speakers, and settles the mentions that follow from those.
std::vector<Speech> attribute_speech(const Discourse& discourse, const Conversation& conversation,
                                     const Guesses& guesses, Chains& chains);

}  // namespace connote
