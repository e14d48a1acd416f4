#pragma once

#include <optional>
#include <span>
#include <string>

#include "lexicon/lexicon_draft.h"
#include "lexicon/lexicon_table.h"

namespace connote {

// A number, or -1, 0 or 1 for a label such as "power_theme", "agency_equal", "positive", "+" or "TRUE".
std::optional<double> rating_in(const LexiconTable::Cell& cell);

// The same, but only a missing value gives nothing. Throws InputError for a cell that is no rating.
std::optional<double> checked_rating(const LexiconTable& table, const LexiconTable::Row& row,
                                     std::size_t column);

// Fills a draft that has no entries, and a category for each of `columns`. `key` gives an entry's form.
void add_rated_rows(const LexiconTable& table, std::size_t entry_column, std::span<const std::size_t> columns,
                    std::string (*key)(std::string_view), LexiconDraft& draft);

// Throws InputError if one of some words' ratings lies far outside the others. A row of totals, or a code
// such as 999 for no rating, would pull a mean or a regression far off.
void refuse_outlier(std::string_view source, std::vector<std::pair<float, std::string_view>> ratings);

}  // namespace connote
