#pragma once

#include <memory>
#include <string>

namespace arrow {
class Table;
}

namespace connote {

// Lets a table in memory stand for a file. While it lives, path() may be given as an input, or for any other
// table that connote reads, and is read as a Parquet file of the same table would be.
class MemoryTable {
 public:
  // Messages call it `name`, and its rows that have no id are "NAME:1" and so on.
  MemoryTable(std::shared_ptr<arrow::Table> data, const std::string& name);
  MemoryTable(const MemoryTable&) = delete;
  MemoryTable& operator=(const MemoryTable&) = delete;
  ~MemoryTable();

  // It leads nowhere on disk, and means nothing to another process.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace connote
