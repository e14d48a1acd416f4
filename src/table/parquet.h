#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "connote/table.h"

namespace connote {

// Reads the named columns, in that order, of a Parquet file that TableWriter wrote.
// Throws std::runtime_error if the file is damaged or lacks one of them. One that it `may_lack` is then
// empty.
Table read_parquet(const std::filesystem::path& path, std::span<const std::string_view> columns,
                   std::span<const std::string_view> may_lack = {});

}  // namespace connote
