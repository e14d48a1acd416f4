#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/lexicon_table.h"

namespace connote {

// Whether a header's cell names the words of a lexicon, as "Word" and "term" do.
bool names_entries(std::string_view column);

// The column of words: by its name or else the first of text.
std::optional<std::size_t> entry_column(const LexiconTable& table);

// The columns that rate the entries. Row numbers, comments, counts and measures of uncertainty do not.
std::vector<std::size_t> score_columns(const LexiconTable& table, std::size_t entries);

// "valence" for "V.Mean.Sum", and the like for other published norms. Else as label_key gives it.
std::string category_name(std::string_view column);

}  // namespace connote
