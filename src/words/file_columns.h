#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "corpus/filters/column_filter.h"
#include "words/sources.h"

namespace connote {

// The filters and the column to split by, for documents that come one at a time. They mean what they do in a
// study, but a wrong name shows only at the end.
class FileColumns {
 public:
  FileColumns(std::span<const std::string> where, const std::string& by);

  // The document's value of `by`, or nothing if it is left out.
  std::optional<std::string> admit(const Document& document, const CorpusDocument& stored);

  // Throws InputError for a column or a value that no document had, and if none was admitted.
  void check() const;

  const Places& places() const { return places_; }
  const std::string& by() const { return by_; }
  bool uses(const std::string& column) const { return columns_.contains(column); }
  std::vector<std::string> notes() const;

 private:
  struct Column {
    std::optional<DocumentColumn> built_in;
    ColumnFilter filter;
    std::size_t missing = 0;  // Documents left out for having no value to split by.
    bool seen = false;
  };

  Column& add_column(const std::string& name);

  std::map<std::string, Column> columns_;  // By folded name.
  std::string by_;
  std::vector<std::string> by_names_;  // Folded, unless it is of places.
  Places places_;
  std::unordered_map<std::string, std::string> spellings_;  // Of the values of `by`.
  std::map<std::string, std::string> folded_names_;         // Of the documents' metadata.
  std::size_t admitted_ = 0;
};

}  // namespace connote
