#pragma once

#include <optional>
#include <string>
#include <vector>

#include "corpus/filters/columns.h"
#include "scores/observe.h"

namespace connote {

// The values of one column that a question is split by. They are numbered in order: as numbers if all are,
// else as text.
class Levels {
 public:
  // Adds notes on what the split leaves out. Throws InputError if the column gives no level at all.
  Levels(const Inquiry& inquiry, const StudyColumn& column, std::vector<std::string>& notes);

  // Nothing if the observation has no value.
  std::optional<std::size_t> of(const Observation& observation);
  std::string name(std::size_t level) const;

  // Adds the column, for rows of these levels. Sections get their titles too.
  void add_columns(TableBuilder& table, std::span<const std::size_t> rows) const;

 private:
  void list_values(const Inquiry& inquiry, std::vector<std::string>& notes);

  const Corpus& corpus_;
  const StudyColumn& column_;
  std::vector<std::string> names_;
  std::vector<std::optional<std::size_t>> level_of_value_;  // In step with the column's values.
  const CorpusDocument* sectioned_ = nullptr;
};

}  // namespace connote
