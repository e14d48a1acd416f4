#include "people/row_finder.h"

#include "text/institution_name.h"

namespace connote {

void RowFinder::add(std::string_view name, std::string_view scope) {
  rows_[{institution_key(name), std::string(scope)}].push_back(used_.size());
  used_.push_back(false);
}

std::optional<std::size_t> RowFinder::find(std::initializer_list<std::string_view> names,
                                           std::string_view doc_id, std::string_view work) {
  std::vector<std::string> keys;
  for (const std::string_view name : names) keys.push_back(institution_key(name));
  for (const std::string_view scope : {doc_id, work, std::string_view()}) {
    for (const std::string& key : keys) {
      const auto found = rows_.find({key, std::string(scope)});
      if (found == rows_.end()) continue;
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
