#include "annotate/predications.h"

#include <algorithm>

#include "annotate/introductions.h"
#include "parallel/in_parallel.h"

namespace connote {
namespace {

TieKind kind_of(const Event& event) {
  if (event.role == Role::agent) return TieKind::agent;
  return event.preposition.empty() ? TieKind::patient : TieKind::oblique;
}

TieKind kind_of(const Descriptor& descriptor) {
  using enum TieKind;
  constexpr std::array kKinds = {modifier, apposition, predicate, possession, complement};
  return kKinds[static_cast<std::size_t>(descriptor.relation)];
}

}  // namespace

Predications::Predications(const Discourse& discourse, const Entities& entities, const FrameHeads& frames) {
  const FoundMentions& mentions = discourse.mentions;
  // A title's mention is that of its name, whose head then stands for both.
  const auto add_tie = [&](std::uint32_t word, MentionId mention, TieKind kind) {
    ties.push_back({word, mentions[entities.found_of(mention)].head, kind});
  };
  for (FoundEvent& found : find_events(discourse.parse, mentions, frames)) {
    const auto mention = entities.mention_of_found[found.mention];
    if (!mention) continue;
    found.event.mention = *mention;
    add_tie(found.verb, *mention, kind_of(found.event));
    events.push_back(std::move(found));
  }
  std::vector<std::vector<FoundDescriptor>> described(mentions.size());
  in_parallel(0, mentions.size(), [&](std::size_t index) {
    if (!entities.mention_of_found[index]) return;
    described[index] = find_descriptors(discourse.parse, mentions[index].head);
    add_introduction(discourse, index, described[index]);
  });
  for (std::uint32_t index = 0; index < mentions.size(); ++index) {
    for (FoundDescriptor& found : described[index]) {
      if (found.only_if_scored && mentions[index].type == EntityType::place) continue;
      found.descriptor.entity = *entities.entity_of_node[index];
      found.descriptor.mention = *entities.mention_of_found[index];
      descriptors.push_back(std::move(found));
    }
  }
  const auto place = [](const FoundDescriptor& found) {
    return std::pair(found.word, found.descriptor.entity);
  };
  std::ranges::stable_sort(descriptors, {}, place);
  descriptors.erase(std::ranges::unique(descriptors, {}, place).begin(), descriptors.end());
  for (const FoundDescriptor& found : descriptors)
    add_tie(found.word, found.descriptor.mention, kind_of(found.descriptor));
}

}  // namespace connote
