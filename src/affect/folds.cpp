#include "affect/folds.h"

#include <algorithm>
#include <optional>

#include "model/kernels.h"
#include "stats/random.h"

namespace connote {
namespace {

struct Group {
  std::size_t number = 0;
  std::size_t size = 0;
  float stratum = 0;
};

// A text's rarest label, or its first number.
float stratum_of(std::span<const float> targets, std::span<const float> totals, AffectTask task) {
  if (task == AffectTask::numeric) return targets[0];
  std::optional<std::size_t> rarest;
  for (std::size_t label = 0; label < targets.size(); ++label) {
    if (targets[label] > 0 && (!rarest || totals[label] < totals[*rarest])) rarest = label;
  }
  return static_cast<float>(rarest.value_or(targets.size()));
}

}  // namespace

std::vector<Fold> make_folds(const LabelledTexts& labelled, std::span<const std::size_t> texts,
                             std::size_t count, std::uint64_t seed) {
  std::vector<float> totals(labelled.targets.columns());
  for (const std::size_t text : texts) add_scaled(totals, labelled.targets.row(text));
  std::vector<Group> groups(labelled.groups.size());
  for (const std::size_t text : texts) {
    Group& group = groups[labelled.groups[text]];
    group = {labelled.groups[text], group.size + 1,
             stratum_of(labelled.targets.row(text), totals, labelled.scheme.task)};
  }
  std::erase_if(groups, [](const Group& group) { return group.size == 0; });
  if (groups.size() < 2) return {};
  Random(seed).shuffle(groups);
  std::ranges::stable_sort(groups, [](const Group& left, const Group& right) {
    return left.size != right.size ? left.size > right.size : left.stratum < right.stratum;
  });
  std::vector<std::size_t> sizes(std::min(count, groups.size()));
  std::vector<std::size_t> fold_of(labelled.groups.size());
  for (const Group& group : groups) {
    const auto smallest = std::ranges::min_element(sizes);
    *smallest += group.size;
    fold_of[group.number] = smallest - sizes.begin();
  }
  std::vector<Fold> folds(sizes.size());
  for (std::size_t fold = 0; fold < folds.size(); ++fold) {
    for (const std::size_t text : texts) {
      (fold_of[labelled.groups[text]] == fold ? folds[fold].held_out : folds[fold].training).push_back(text);
    }
  }
  return folds;
}

}  // namespace connote
