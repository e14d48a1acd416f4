#include "scores/tally.h"

#include <unordered_map>

namespace connote {
namespace {

auto key_of(const Tally::Cell& cell) { return std::pair(cell.subject, cell.level); }

// A speaker in a script may have no mention, and is yet one of its people. That is observed as no mentions.
void observe_unmentioned(const Inquiry& inquiry, std::span<const StudyColumn> by,
                         const std::function<void(const Observation&)>& visit) {
  const Corpus& corpus = inquiry.corpus;
  const std::span<const Dimension> dimensions = inquiry.scorer.dimensions();
  const std::size_t mentions =
      std::ranges::find(dimensions, "mentions", &Dimension::name) - dimensions.begin();
  const auto splits_documents = [](const StudyColumn& column) {
    return column.scope == ColumnScope::place || column.scope == ColumnScope::saying;
  };
  if (mentions == dimensions.size() || corpus.is_first_format() || inquiry.selection.places ||
      inquiry.selection.sayings || std::ranges::any_of(by, splits_documents))
    return;
  for (std::uint32_t at = 0; at < corpus.documents().size(); ++at) {
    if (!inquiry.selection.documents[at]) continue;
    const std::span<const PackedAppearance> appearances = corpus.appearances_in(corpus.documents()[at]);
    for (std::uint32_t local_id = 0; local_id < appearances.size(); ++local_id) {
      if (appearances[local_id].mentions > 0) continue;
      const IdentityId person = corpus.identity_of(DocumentId{at}, local_id);
      if (const std::optional<SubjectId> subject = inquiry.roster.subject_of(person))
        visit({DocumentId{at}, person, *subject, mentions, 0, 0, std::nullopt, true});
    }
  }
}

}  // namespace

Tally::Tally(const Inquiry& inquiry, std::span<const StudyColumn> by)
    : notes_(inquiry.notes()), split_(inquiry, by, notes_) {
  std::unordered_map<std::uint64_t, Cell> cells;
  std::vector<Cell*> last_cells(inquiry.corpus.identities().size());
  const auto add = [&](const Observation& observation) {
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
  };
  const std::vector<std::string> observed = inquiry.observe(Detail::scores, add);
  observe_unmentioned(inquiry, by, add);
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
