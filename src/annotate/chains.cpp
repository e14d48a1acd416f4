#include "annotate/chains.h"

#include <numeric>

namespace connote {

Chains::Chains(const FoundMentions& mentions, std::size_t cast_size)
    : narrator_(mentions.size()), parents_(narrator_ + 1 + cast_size), facts_(parents_.size()) {
  constexpr std::uint32_t kNounWeight = 4;
  std::iota(parents_.begin(), parents_.end(), 0);
  for (std::uint32_t index = 0; index < mentions.size(); ++index) {
    const FoundMention& mention = mentions[index];
    facts_[index] = {mention.type, mention.form == MentionForm::name, mention.plural};
    add_cue(index, mention.cue, mention.form == MentionForm::pronoun ? 1 : kNounWeight);
  }
  for (std::size_t member = 0; member < cast_size; ++member) facts_[cast_member(member)].named = true;
}

std::uint32_t Chains::find(std::uint32_t node) const {
  while (parents_[node] != node) node = parents_[node] = parents_[parents_[node]];
  return node;
}

void Chains::join(std::uint32_t node, std::uint32_t into) {
  node = find(node);
  into = find(into);
  if (node == into) return;
  if (facts_[node].named && !facts_[into].named) std::swap(node, into);
  parents_[node] = into;
  facts_[into].female += facts_[node].female;
  facts_[into].male += facts_[node].male;
}

void Chains::move(std::span<const std::pair<std::uint32_t, std::uint32_t>> nodes_and_targets) {
  // So that no node hangs from one that moves.
  for (std::uint32_t node = 0; node < size(); ++node) parents_[node] = find(node);
  for (const auto& [node, target] : nodes_and_targets) {
    if (parents_[node] != node) {
      parents_[node] = find(target);
    } else if (!facts_[node].named) {
      join(node, target);
    }
  }
}

void Chains::add_cue(std::uint32_t node, Cue cue, std::uint32_t weight) {
  Facts& facts = facts_[find(node)];
  if (cue != Cue::none) (cue == Cue::female ? facts.female : facts.male) += weight;
}

}  // namespace connote
