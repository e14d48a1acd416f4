#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "connote/table.h"

namespace connote {

// Reads the named columns, in that order, of a Parquet file that TableWriter wrote.
// Throws std::runtime_error if the file is damaged or lacks one of them.
Table read_parquet(const std::filesystem::path& path, std::span<const std::string_view> columns);

}  // namespace connote
