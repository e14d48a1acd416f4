#pragma once

#include <string>
#include <vector>

#include "scores/clusters.h"
#include "scores/split.h"

namespace connote {

// The totals of each subject on each dimension, split by the values of some columns.
class Tally {
 public:
  struct Cell {
    SubjectId subject{};
    std::size_t level = 0;       // A combination of split().
    std::vector<Totals> totals;  // One for each of the scorer's dimensions.
    std::vector<IdentityId> people;
  };

  // Throws InputError if a column gives no level at all.
  Tally(const Inquiry& inquiry, std::span<const StudyColumn> by);

  // Those with any observation, by subject and then level.
  std::span<const Cell> cells() const { return cells_; }
  // Null if nothing is observed there.
  const Cell* find(SubjectId subject, std::size_t level) const;
  const Split& split() const { return split_; }

  // Those of the inquiry, and what the split leaves out.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  std::vector<std::string> notes_;
  Split split_;
  std::vector<Cell> cells_;
};

}  // namespace connote
