#include "actions/counts.h"

#include <algorithm>

namespace connote {

ActionCounts::ActionCounts(std::size_t verbs, std::size_t works, std::vector<std::string> groups,
                           std::span<const ActionCell> cells)
    : works_(works), groups_(std::move(groups)), by_verb_(verbs), exposures_(works * groups_.size()) {
  for (const ActionCell& cell : cells) {
    if (cell.count == 0) continue;
    by_verb_[cell.verb].push_back(cell);
    exposures_[cell.work * groups_.size() + cell.group] += cell.count;
  }
  const auto place = [](const ActionCell& cell) { return std::uint64_t{cell.work} << 32 | cell.group; };
  for (std::vector<ActionCell>& of_verb : by_verb_) {
    std::ranges::sort(of_verb, {}, place);
    std::vector<ActionCell> merged;
    for (const ActionCell& cell : of_verb) {
      if (merged.empty() || place(merged.back()) != place(cell)) {
        merged.push_back(cell);
      } else {
        merged.back().count += cell.count;
      }
    }
    of_verb = std::move(merged);
  }
}

std::vector<std::uint32_t> ActionCounts::verbs_with(std::size_t events) const {
  std::vector<std::uint32_t> frequent;
  for (std::uint32_t verb = 0; verb < verbs(); ++verb) {
    std::size_t total = 0;
    for (const ActionCell& cell : by_verb_[verb]) total += cell.count;
    if (total > 0 && total >= events) frequent.push_back(verb);
  }
  return frequent;
}

}  // namespace connote
