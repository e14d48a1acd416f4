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
  // The rows for a name, by scope. Null if there is none.
  using Rows = std::map<std::string, std::vector<std::size_t>, std::less<>>;
  const Rows* rows_for(std::string_view name) const;
  // A row for the document comes before one for its work, and that before one for everywhere.
  std::optional<std::size_t> find(std::initializer_list<const Rows*> names, std::string_view doc_id,
                                  std::string_view work);
  std::vector<std::size_t> unused() const;

 private:
  std::map<std::string, Rows> rows_;
  std::vector<bool> used_;
};

}  // namespace connote
