#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "annotate/chains.h"
#include "annotate/link_evidence.h"

namespace connote {

// For each mention that is an "I" or "you" in a quotation, the node that the model takes it for.
using Guesses = std::vector<std::optional<std::uint32_t>>;

// Shows training each choice, before it is made.
using OnLinks = std::function<void(std::uint32_t mention, std::span<const Link> links)>;

// Joins mentions to one entity: first names, then nouns and pronouns in the order of the text.
// "I" and "you" in quotations are left until the speakers are known.
Guesses resolve_mentions(const Discourse& discourse, const Conversation& conversation, Chains& chains,
                         const OnLinks& on_links = {});

}  // namespace connote
