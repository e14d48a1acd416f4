#include "people/row_finder.h"

#include "text/institution_name.h"

namespace connote {

void RowFinder::add(std::string_view name, std::string_view scope) {
  rows_[institution_key(name)][std::string(scope)].push_back(used_.size());
  used_.push_back(false);
}

const RowFinder::Rows* RowFinder::rows_for(std::string_view name) const {
  const auto found = rows_.find(institution_key(name));
  return found == rows_.end() ? nullptr : &found->second;
}

std::optional<std::size_t> RowFinder::find(std::initializer_list<const Rows*> names, std::string_view doc_id,
                                           std::string_view work) {
  for (const std::string_view scope : {doc_id, work, std::string_view()}) {
    for (const Rows* rows : names) {
      if (rows == nullptr) continue;
      const auto found = rows->find(scope);
      if (found == rows->end()) continue;
      // Of rows that say the same thing twice the last one counts.
      for (const std::size_t row : found->second) used_[row] = true;
      return found->second.back();
    }
  }
  return std::nullopt;
}

std::vector<std::size_t> RowFinder::unused() const {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < used_.size(); ++row) {
    if (!used_[row]) rows.push_back(row);
  }
  return rows;
}

}  // namespace connote
