#pragma once

#include <filesystem>
#include <memory>

#include "connote/memory_table.h"

namespace connote {

// The data of the MemoryTable that has this path, or null. The path's last part is the table's name.
std::shared_ptr<arrow::Table> memory_table(const std::filesystem::path& path);

}  // namespace connote
