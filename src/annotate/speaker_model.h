#pragma once

#include <optional>
#include <vector>

#include "annotate/speaker_candidates.h"

namespace connote {

// Chains, where the model finds them likelier than nobody.
struct Parties {
  std::optional<std::uint32_t> speaker;
  std::optional<std::uint32_t> addressee;
};

// Scores each turn's candidates, and then again and again with what was last believed of the same person in
// the turns around, so that a conversation is settled as a whole. training/speakers.py computes the same.
std::vector<Parties> decide_parties(const CandidateFinder& finder, std::size_t turns);

}  // namespace connote
