#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connote {

// Finds the row of one of the user's tables that speaks of a name, and remembers which rows never did.
// Letter case, accents and punctuation do not count.
class RowFinder {
 public:
  void add(std::string_view name, std::string_view scope);

  bool empty() const { return used_.empty(); }
  // A row for the document comes before one for its work, and that before one for everywhere.
  std::optional<std::size_t> find(std::initializer_list<std::string_view> names, std::string_view doc_id,
                                  std::string_view work);
  std::vector<std::size_t> unused() const;

 private:
  std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> rows_;  // By name and scope.
  std::vector<bool> used_;
};

}  // namespace connote
