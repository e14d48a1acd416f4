#pragma once

#include <string>

#include "connote/study.h"
#include "connote/table.h"

namespace connote {

enum class SourcesTable {
  shares,  // Each group's share of the people who are quoted or paraphrased, and of the quoted words.
  people,  // The named people who are quoted most, with their roles.
};

struct SourcesOptions {
  SourcesTable table = SourcesTable::shares;
  Filters filters;
  // A column that splits the table, such as outlet, or several with commas between them.
  std::string by;
  // For `shares`: gender, naming, a column of people.csv, or the path of a table of groups.
  std::string group = "gender";
  // For `people`: how many for each value of `by`. 0 takes all.
  std::size_t top = 25;
};

// Who is quoted or paraphrased.
Table sources(const Study& study, const SourcesOptions& options = {});

}  // namespace connote
