#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lexicon/lexicon_table.h"

namespace connote {

struct RatedRow {
  std::string entry;
  std::vector<std::optional<float>> ratings;  // One for each column asked for.
};

// A number, or -1, 0 or 1 for a label such as "power_theme", "agency_equal", "positive" or "+".
std::optional<float> rating_in(const LexiconTable::Cell& cell);

// A row for each entry that has a rating, in the table's order. An entry that comes again, once `key` has
// been applied to it, gets its mean. Throws InputError for a cell that is no rating, and if no row is rated.
std::vector<RatedRow> rated_rows(const LexiconTable& table, std::size_t entry_column,
                                 std::span<const std::size_t> columns,
                                 const std::function<std::string(std::string_view)>& key,
                                 std::vector<std::string>& notes);

}  // namespace connote
