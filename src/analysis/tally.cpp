#include "analysis/tally.h"

#include <unordered_map>

namespace connote {
namespace {

auto key_of(const Tally::Cell& cell) { return std::pair(cell.subject, cell.level); }

}  // namespace

Tally::Tally(const Inquiry& inquiry, std::span<const StudyColumn> by)
    : notes_(inquiry.notes()), split_(inquiry, by, notes_) {
  std::unordered_map<std::uint64_t, Cell> cells;
  std::vector<Cell*> last_cells(inquiry.corpus.identities().size());
  const std::vector<std::string> observed =
      inquiry.observe(Detail::scores, [&](const Observation& observation) {
        const std::optional<std::size_t> level = split_.of(observation);
        if (!level) return;
        Cell*& cell = last_cells[index_of(observation.person)];
        if (cell == nullptr || cell->level != *level) {
          cell = &cells[index_of(observation.subject) << 32 | *level];
          if (cell->totals.empty())
            *cell = {observation.subject, *level, std::vector<Totals>(inquiry.scorer.dimensions().size())};
          cell->people.push_back(observation.person);
        }
        cell->totals[observation.dimension].add(cluster_of(inquiry.corpus, observation), observation.person,
                                                observation.value, observation.weight);
      });
  const std::vector<std::size_t> sorted = split_.sort();
  for (auto& [key, cell] : cells) {
    keep_distinct(cell.people);
    cell.level = sorted[cell.level];
    cells_.push_back(std::move(cell));
  }
  std::ranges::sort(cells_, {}, key_of);
  std::ranges::copy(observed, std::back_inserter(notes_));
}

const Tally::Cell* Tally::find(SubjectId subject, std::size_t level) const {
  const auto found = std::ranges::equal_range(cells_, std::pair(subject, level), {}, key_of);
  return found.empty() ? nullptr : &found.front();
}

}  // namespace connote
