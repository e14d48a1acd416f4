#pragma once

#include <filesystem>

#include "connote/table.h"

namespace connote {

// Writes a directed graph. The first column of `nodes` is their id, and the first two of `edges` are the ids
// of source and target. Every other column is an attribute.
void write_graphml_file(const Table& nodes, const Table& edges, const std::filesystem::path& path);

}  // namespace connote
