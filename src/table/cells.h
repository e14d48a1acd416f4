#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "connote/table.h"

namespace connote {

// The first alternative is null.
using Cell = std::variant<std::monostate, std::string_view, bool, std::int64_t, float, double>;

std::vector<std::string> column_names(const Table& table);
std::size_t row_count(const Table& table);

// Visits the rows of a table that TableBuilder or read_parquet made. The text of a cell lives as long as the
// table.
void for_each_row(const Table& table, const std::function<void(std::span<const Cell>)>& visit);

// The shortest text that reads back as the same value. Null is empty.
std::string cell_text(const Cell& cell);

// A cell of a CSV file without the apostrophe that keeps a spreadsheet from running it as a formula.
std::string_view unguarded(std::string_view text);

}  // namespace connote
