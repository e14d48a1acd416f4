#include "annotate/narrator.h"

#include <map>

namespace connote {
namespace {

// Of someone's names, a narrator's own are in the narration at most once in this many.
constexpr int kNamesPerNarrated = 4;

struct Support {
  int votes = 0;
  int names = 0;
  int narrated = 0;
};

}  // namespace

// One wrong link would merge the narrator with another main character, so the whole text votes.
void name_narrator(const Discourse& discourse, const Conversation& conversation,
                   std::span<const std::uint32_t> taken_for_narrator, Chains& chains) {
  std::map<std::uint32_t, Support> all;
  for (const std::uint32_t mention : taken_for_narrator) all[chains.find(mention)].votes += 2;
  for (std::size_t at = 0; conversation.is_dialogue && at < conversation.turns.size(); ++at) {
    const std::vector<std::uint32_t>& sources = conversation.turns[at].sources;
    if (sources.empty() || chains.find(sources[0]) != chains.find(chains.narrator())) continue;
    for (const int offset : {-1, 0, 1}) {
      const auto other = offset == 0 ? at : conversation.neighbour(at, offset);
      const auto called = other ? conversation.turns[*other].called : std::nullopt;
      if (called) all[chains.find(*called)].votes += offset == 0 ? -2 : 1;
    }
  }
  for (std::uint32_t index = 0; !all.empty() && index < discourse.mentions.size(); ++index) {
    const auto own = discourse.mentions[index].names_person() ? all.find(chains.find(index)) : all.end();
    if (own == all.end()) continue;
    const Word& head = discourse.parse[discourse.mentions[index].head];
    ++own->second.names;
    own->second.narrated += !discourse.is_quoted(index) && head.relation != Relation::vocative &&
                            head.relation != Relation::appos;
  }
  std::optional<std::uint32_t> best;
  for (int most = 1; const auto& [chain, support] : all) {
    if (support.votes > most && support.names > 0 && kNamesPerNarrated * support.narrated <= support.names)
      std::tie(best, most) = std::pair(chain, support.votes);
  }
  if (best) chains.join(chains.narrator(), *best);
}

}  // namespace connote
