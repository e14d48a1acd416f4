#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "read/tables/row_notes.h"

namespace connote {

class TableDocuments;

// What the user should hear of a whole input. A folder may hold a file for each of a million articles, so
// what holds for many files is said once.
class InputWarnings {
 public:
  // Of a file that is one document.
  void see(const Document& document, const std::string& doubt);
  // Of a table that has been read to its end.
  void see(const TableDocuments& table);
  std::vector<std::string> lines() const;

 private:
  struct Assumption {
    std::string text;
    std::string first_file;
    std::size_t files = 0;
  };

  void assume(const std::string& file, const std::string& text);

  std::vector<std::string> of_one_file_;
  RowNotes of_single_documents_;
  std::vector<Assumption> assumptions_;
  std::unordered_map<std::string, std::size_t> assumption_by_text_;
};

}  // namespace connote
