#pragma once

#include "corpus/filters/columns.h"
#include "scores/clusters.h"

namespace connote {

// Sets two subjects against each other, within the values of some columns of documents or people.
class Controls {
 public:
  // Throws InputError for an unknown column, and one that is of neither.
  Controls(const Corpus& corpus, const std::vector<std::string>& names);

  // Totals, with their weighting if they are a pool's.
  struct Side {
    const Totals& totals;
    std::optional<Weighting> weighting;
  };
  // Throws InputError if the columns have too many values there.
  Estimate difference(const Side& first, const Side& second) const;

  bool empty() const { return columns_.empty(); }
  std::vector<std::string> notes() const;

 private:
  const Corpus& corpus_;
  std::vector<StudyColumn> columns_;
};

}  // namespace connote
