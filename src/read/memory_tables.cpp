#include "read/memory_tables.h"

#include <fmt/format.h>

#include <map>
#include <mutex>

namespace connote {
namespace {

// Paths mean the same throughout a process, so these are shared as a file system is.
struct MemoryTables {
  std::mutex mutex;
  std::map<std::string, std::shared_ptr<arrow::Table>> by_path;
  std::size_t made = 0;
};

MemoryTables& living() {
  static MemoryTables tables;
  return tables;
}

}  // namespace

MemoryTable::MemoryTable(std::shared_ptr<arrow::Table> data, const std::string& name) {
  const std::scoped_lock lock(living().mutex);
  path_ = fmt::format("<memory {}>/{}", ++living().made, name);
  living().by_path.emplace(path_, std::move(data));
}

MemoryTable::~MemoryTable() {
  // Freed once the lock is released, as the data's owner may wait for another thread.
  std::shared_ptr<arrow::Table> data;
  const std::scoped_lock lock(living().mutex);
  data = std::move(living().by_path.extract(path_).mapped());
}

std::shared_ptr<arrow::Table> memory_table(const std::filesystem::path& path) {
  const std::scoped_lock lock(living().mutex);
  const auto found = living().by_path.find(path.string());
  return found == living().by_path.end() ? nullptr : found->second;
}

}  // namespace connote
