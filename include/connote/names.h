#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connote/question.h"
#include "connote/table.h"

namespace connote {

enum class NamesTable {
  forms,   // The names that each person goes by, with their counts.
  doubts,  // The merges and splits that may be due, each with the row of aliases.csv that makes it.
};

struct NamesOptions {
  // Names or entity ids. Empty means everyone.
  std::vector<std::string> names;
  NamesTable table = NamesTable::forms;
  // The most mentioned people, or the weightiest doubts. 0 takes all.
  std::size_t top = 50;
  Filters filters;
  // Unset means single persons, unless `names` or a filter says otherwise.
  std::optional<TypeChoice> type;
};

// Who is taken to be who.
Table names(const Study& study, const NamesOptions& options = {});

}  // namespace connote
