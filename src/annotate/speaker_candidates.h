#pragma once

#include <vector>

#include "annotate/chains.h"
#include "annotate/coreference.h"
#include "annotate/speech_habits.h"

namespace connote {

// Each piece of evidence is about 0 to 1. training/speakers.py learns their weights, and must be run again if
// they change.
inline constexpr std::size_t kEvidenceOfTurn = 84;
inline constexpr std::size_t kEvidenceOfCandidate = 62;

// Someone who may be a turn's speaker or its addressee.
struct Contender {
  std::uint32_t chain = 0;
  std::vector<float> evidence;
};

struct TurnEvidence {
  std::vector<float> evidence;
  std::vector<Contender> candidates;
};

// Who is near each turn of a conversation: in and around it, or in the tags of the turns before.
class CandidateFinder {
 public:
  CandidateFinder(const Discourse& discourse, const Conversation& conversation, const Guesses& guesses,
                  const Chains& chains);

  // Safe to call from many threads.
  TurnEvidence of_turn(std::size_t at) const;

 private:
  struct Node {
    std::uint32_t chain = 0;
    bool is_quoted = false;
    bool is_vocative = false;
    // The rest is set in the node that stands for a chain.
    Chains::Facts facts;
    std::uint32_t mentions = 0;
    std::uint32_t narrated = 0;  // Mentions outside quotations.
    std::uint32_t tags = 0;      // Turns whose tag has them for its source.
  };
  class Search;

  static std::vector<Node> nodes_of(const Discourse& discourse, const Conversation& conversation,
                                    const Chains& chains);

  const Discourse& discourse_;
  const Conversation& conversation_;
  const Guesses& guesses_;
  std::vector<Node> nodes_;
  std::uint32_t narrator_;
  SpeechHabits habits_;
};

}  // namespace connote
