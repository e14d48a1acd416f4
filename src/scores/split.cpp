#include "scores/split.h"

#include "text/wording.h"

namespace connote {

Split::Split(const Inquiry& inquiry, std::span<const StudyColumn> by, std::vector<std::string>& notes) {
  columns_.reserve(by.size());
  for (const StudyColumn& column : by) columns_.emplace_back(inquiry, column, notes);
}

std::optional<std::size_t> Split::of(const Observation& observation) {
  if (columns_.empty() && size() == 1) return 0;
  latest_.clear();
  for (Levels& column : columns_) {
    const std::optional<std::size_t> level = column.of(observation);
    if (!level) return std::nullopt;
    latest_.push_back(*level);
  }
  const auto [found, added] = numbers_.try_emplace(latest_, numbers_.size());
  if (added) combinations_.push_back(latest_);
  return found->second;
}

std::vector<std::size_t> Split::sort() {
  std::vector<std::size_t> renumbered(size());
  combinations_.clear();
  for (auto& [levels, number] : numbers_) {
    renumbered[number] = combinations_.size();
    number = combinations_.size();
    combinations_.push_back(levels);
  }
  return renumbered;
}

std::string Split::name(std::size_t combination) const {
  std::vector<std::string> names;
  names.reserve(columns_.size());
  for (std::size_t at = 0; at < columns_.size(); ++at)
    names.push_back(columns_[at].name(combinations_[combination][at]));
  return listed(names, names.size());
}

void Split::add_columns(TableBuilder& table, std::span<const std::size_t> rows) const {
  for (std::size_t at = 0; at < columns_.size(); ++at)
    columns_[at].add_columns(
        table, column_of(rows, [&](std::size_t combination) { return combinations_[combination][at]; }));
}

}  // namespace connote
