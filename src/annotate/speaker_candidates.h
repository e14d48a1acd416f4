#pragma once

#include <vector>

#include "annotate/clusters.h"
#include "annotate/coreference.h"
#include "annotate/turns.h"

namespace connote {

inline constexpr std::size_t kEvidence = 58;

// Someone who may be a turn's speaker or its addressee.
struct Candidate {
  std::uint32_t cluster = 0;
  // What the text shows of them there, and of the turn. Each is about 0 to 1. training/speakers.py learns
  // their weights, and must be run again if they change.
  std::vector<float> evidence;
};

// Who is near each turn of a conversation: in and around it, or in the tags of the turns before.
class CandidateFinder {
 public:
  CandidateFinder(const Discourse& discourse, const Conversation& conversation, const Guesses& guesses,
                  const Clusters& clusters);

  std::vector<Candidate> of_turn(std::size_t at) const;

 private:
  struct Standing {
    std::uint32_t mentions = 0;
    std::uint32_t tags = 0;  // Turns whose tag names them.
  };
  class Search;

  const Discourse& discourse_;
  const Conversation& conversation_;
  const Guesses& guesses_;
  const Clusters& clusters_;
  std::vector<Standing> standings_;  // By cluster.
};

}  // namespace connote
