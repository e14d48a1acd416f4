#pragma once

#include <map>

#include "scores/levels.h"

namespace connote {

// The combinations of values that some columns take. With no column there is one.
class Split {
 public:
  // The columns must outlive it.
  Split(const Inquiry& inquiry, std::span<const StudyColumn> by, std::vector<std::string>& notes);

  // Combinations are numbered as they are met. Nothing if the observation lacks a value.
  std::optional<std::size_t> of(const Observation& observation);
  std::size_t size() const { return combinations_.size(); }
  // Numbers them anew, in the order of their values, and returns each one's new number.
  std::vector<std::size_t> sort();

  // "Vox, 2018".
  std::string name(std::size_t combination) const;
  void add_columns(TableBuilder& table, std::span<const std::size_t> rows) const;

 private:
  std::vector<Levels> columns_;
  std::vector<std::vector<std::size_t>> combinations_;
  std::map<std::vector<std::size_t>, std::size_t> numbers_;
  std::vector<std::size_t> latest_;
};

}  // namespace connote
