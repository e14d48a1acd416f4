#include "annotate/clusters.h"

#include <numeric>

namespace connote {

Clusters::Clusters(const References& references, std::size_t cast_size)
    : narrator_(references.size()), parents_(narrator_ + 1 + cast_size), facts_(parents_.size()) {
  constexpr std::uint32_t kNounWeight = 4;
  std::iota(parents_.begin(), parents_.end(), 0);
  for (std::uint32_t index = 0; index < references.size(); ++index) {
    const Reference& reference = references[index];
    facts_[index] = {reference.type, reference.form == MentionForm::name, reference.plural};
    add_cue(index, reference.cue, reference.form == MentionForm::pronoun ? 1 : kNounWeight);
  }
  for (std::size_t member = 0; member < cast_size; ++member) facts_[cast_member(member)].named = true;
}

std::uint32_t Clusters::find(std::uint32_t node) const {
  while (parents_[node] != node) node = parents_[node] = parents_[parents_[node]];
  return node;
}

void Clusters::join(std::uint32_t node, std::uint32_t into) {
  node = find(node);
  into = find(into);
  if (node == into) return;
  if (facts_[node].named && !facts_[into].named) std::swap(node, into);
  parents_[node] = into;
  facts_[into].female += facts_[node].female;
  facts_[into].male += facts_[node].male;
}

void Clusters::move(std::span<const std::pair<std::uint32_t, std::uint32_t>> nodes_and_targets) {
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

void Clusters::add_cue(std::uint32_t node, Cue cue, std::uint32_t weight) {
  Facts& facts = facts_[find(node)];
  if (cue != Cue::none) (cue == Cue::female ? facts.female : facts.male) += weight;
}

}  // namespace connote
