#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "connote/input.h"
#include "read/tables/records.h"
#include "read/tables/row_notes.h"
#include "text/document.h"

namespace connote {

// Empty if the document has no such column.
std::string_view metadata_value(const Document& document, std::string_view column);

// Replaces the column's value or adds the column. An empty value changes nothing.
void set_metadata(Document& document, const std::string& column, std::string_view value);

// The table of --meta, whose rows are joined to documents by id or file name.
class MetadataTable {
 public:
  MetadataTable() = default;
  explicit MetadataTable(const ReadOptions& options);

  // Whether the table has the column that a flag names.
  bool has_column(const std::string& name) const { return column_named(header_, name).has_value(); }
  // `file` is the path of a document that is a whole file, else empty. The table's values win.
  void join(Document& document, const std::filesystem::path& file);
  // About dates that could not be read, and rows that matched no document.
  std::vector<std::string> warnings() const;

 private:
  struct Row {
    std::string key;
    std::size_t number = 0;
    Fields metadata;
    bool used = false;
  };

  std::string source_;
  std::vector<std::string> header_;
  std::vector<Row> rows_;
  RowNotes notes_;
  std::unordered_map<std::string, std::size_t> row_by_key_;
};

}  // namespace connote
