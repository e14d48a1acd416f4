#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/clusters.h"
#include "analysis/columns.h"
#include "analysis/observe.h"

namespace connote {

// The totals of each subject on each dimension, split by the values of a column, its levels.
class Tally {
 public:
  struct Cell {
    SubjectId subject{};
    std::size_t level = 0;       // A position in levels().
    std::vector<Totals> totals;  // One for each of the scorer's dimensions.
    std::vector<IdentityId> people;
  };

  // With no column to split `by`, there is one level. Throws InputError if the column gives no level at all.
  Tally(const Inquiry& inquiry, const StudyColumn* by);

  // Those with any observation, by subject and then level.
  std::span<const Cell> cells() const { return cells_; }
  // Null if nothing is observed there.
  const Cell* find(SubjectId subject, std::size_t level) const;
  // In order: as numbers if all are, else as text.
  const std::vector<std::string>& levels() const { return levels_; }

  // Adds the column that it is split by, if any, for rows of these levels. Sections get their titles too.
  void add_level_columns(TableBuilder& table, std::span<const std::size_t> rows) const;

  // Those of the inquiry, and what the split leaves out.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void list_levels(const Inquiry& inquiry);
  std::optional<std::size_t> level_of(const Corpus& corpus, const Observation& observation);

  const StudyColumn* by_;
  std::vector<std::string> levels_ = {""};
  std::vector<std::optional<std::size_t>> level_of_value_;  // In step with the column's values.
  const CorpusDocument* sectioned_ = nullptr;
  std::vector<Cell> cells_;
  std::vector<std::string> notes_;
};

}  // namespace connote
