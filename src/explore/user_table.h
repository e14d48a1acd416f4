#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>

#include "read/table.h"

namespace connote {

// Values by the names of their columns.
using Cells = std::map<std::string, std::string>;

// A CSV file that the user may edit too. Open it, change it and save it in one go, so that whatever they have
// saved meanwhile is kept.
class UserTable {
 public:
  // A missing file is an empty table. Throws InputError for one that cannot be read.
  explicit UserTable(std::filesystem::path file);

  const TextTable& text() const { return text_; }
  // The name of the column that goes by any of these. If there is none, it is added under the first.
  std::string column(std::initializer_list<std::string_view> names);
  // Without the empty ones.
  Cells cells_of(std::size_t row) const;

  // The last row that has these values.
  std::optional<std::size_t> find(const Cells& cells) const;
  void set(std::size_t row, const Cells& cells);
  // At the end, unless a place is given.
  void insert(const Cells& cells, std::size_t before = SIZE_MAX);
  void erase(std::size_t row);

  // Writes it whole, in a form that spreadsheets open and run nothing of. If the file holds more than its
  // table, such as a title above the header, a copy is kept first, and the result is a sentence that says so.
  std::string save() const;

 private:
  std::filesystem::path file_;
  TextTable text_;
};

// By its permissions too, which do not bind an administrator but say what is meant.
bool is_writable(const std::filesystem::path& path);

}  // namespace connote
