#pragma once

#include <map>
#include <string>
#include <vector>

#include "corpus/filters/condition.h"

namespace connote {

// All the conditions on one column, of a study or of files that are read one at a time.
class ColumnFilter {
 public:
  void add(Condition condition, bool of_dates);
  const std::vector<Condition>& conditions() const { return conditions_; }

  // Whether a value meets all of them, but of several with `=` any one.
  bool passes(std::string_view value) const;

  // A value after `=` that nothing has is most often a slip, and would else narrow a comparison unseen. So
  // check() throws InputError unless each has been seen.
  void see(const std::string& value);
  void check() const;

  // As passes(), and counts what is left out for having no value, or no number.
  bool admit(const std::string& value);
  std::vector<std::string> notes(std::string_view column, bool of_documents) const;

 private:
  std::vector<Condition> conditions_;
  std::vector<Condition> unmet_;
  std::map<std::string, std::size_t> seen_;
  std::vector<std::string> no_numbers_;
  std::size_t missing_ = 0;
  bool of_dates_ = false;
};

}  // namespace connote
