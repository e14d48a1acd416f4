#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "annotate/clusters.h"
#include "annotate/turns.h"

namespace connote {

// Whether a turn speaks of someone in the third person, or calls them by name. Its speaker is someone else.
bool is_spoken_of(const Discourse& discourse, const Clusters& clusters, const Turn& turn, std::uint32_t node);

// What the course of a conversation says about the source of a tag such as "said the sergeant".
class TurnTaking {
 public:
  TurnTaking(const Discourse& discourse, const Conversation& conversation, const Clusters& clusters);

  // What the odds that a reference is to a cluster are multiplied by.
  float odds(std::uint32_t reference, std::uint32_t cluster) const;

 private:
  struct Expectation {
    const Turn* turn = nullptr;
    // The sources of earlier tags, an odd and an even number of turns back.
    std::optional<std::uint32_t> just_spoke;
    std::optional<std::uint32_t> has_the_turn;
  };

  const Discourse& discourse_;
  const Clusters& clusters_;
  std::map<std::uint32_t, Expectation> by_source_;
};

}  // namespace connote
