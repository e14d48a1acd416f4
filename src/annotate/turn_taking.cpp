#include "annotate/turn_taking.h"

#include <algorithm>

namespace connote {
namespace {

constexpr std::size_t kTurnsBack = 8;
constexpr float kOddsOfSpeakingTwice = 0.01F;
constexpr float kOddsOfSpeakingOfOneself = 0.01F;
constexpr float kOddsOfTakingTurns = 10;
// Enough for any speech but a lecture, whose length must not multiply the work.
constexpr std::uint32_t kReferencesLookedAt = 100;

}  // namespace

bool is_spoken_of(const Discourse& discourse, const Clusters& clusters, const Turn& turn,
                  std::uint32_t node) {
  const WordRange inside = discourse.references.within(turn.words());
  for (std::uint32_t index = inside.begin; index < std::min(inside.end, inside.begin + kReferencesLookedAt);
       ++index) {
    const Reference& reference = discourse.references[index];
    const bool third_person = reference.names_person() || is_he_or_she(reference.pronoun);
    if ((third_person || turn.called == index) && clusters.find(index) == clusters.find(node) &&
        discourse.is_quoted(index))
      return true;
  }
  return false;
}

TurnTaking::TurnTaking(const Discourse& discourse, const Conversation& conversation, const Clusters& clusters)
    : discourse_(discourse), clusters_(clusters) {
  const std::vector<Turn>& turns = conversation.turns;
  for (std::size_t at = 0; at < turns.size(); ++at) {
    if (turns[at].sources.empty()) continue;
    Expectation& own = by_source_[turns[at].sources[0]];
    own.turn = &turns[at];
    for (std::size_t back = 1;
         conversation.is_dialogue && back <= kTurnsBack && turns[at + 1 - back].follows_at_once; ++back) {
      const Turn& earlier = turns[at - back];
      auto& source = back % 2 == 1 ? own.just_spoke : own.has_the_turn;
      auto& hearer = back % 2 == 1 ? own.has_the_turn : own.just_spoke;
      if (!source && !earlier.sources.empty()) source = earlier.sources[0];
      if (!hearer && earlier.called && discourse.references[*earlier.called].names_person())
        hearer = earlier.called;
    }
  }
}

float TurnTaking::odds(std::uint32_t reference, std::uint32_t cluster) const {
  const auto found = by_source_.find(reference);
  if (found == by_source_.end() || cluster == clusters_.find(reference)) return 1;
  const auto& [turn, just_spoke, has_the_turn] = found->second;
  float odds = is_spoken_of(discourse_, clusters_, *turn, cluster) ? kOddsOfSpeakingOfOneself : 1;
  if (just_spoke && cluster == clusters_.find(*just_spoke)) odds *= kOddsOfSpeakingTwice;
  if (has_the_turn && cluster == clusters_.find(*has_the_turn)) odds *= kOddsOfTakingTurns;
  return odds;
}

}  // namespace connote
