#pragma once

#include <span>

#include "affect/labelled_texts.h"

namespace connote {

// What the cells of a table's label columns say.
struct LabelCells {
  LabelScheme scheme;
  Matrix targets;                     // A row for each of the table's.
  std::vector<std::size_t> labelled;  // The rows that lack nothing.
  std::vector<std::string> notes;
};

// An unset task follows the cells. The names of `known` keep their positions, and new ones come after.
LabelCells read_label_cells(const TextTable& table, std::span<const std::size_t> columns,
                            std::optional<AffectTask> task, const LabelScheme* known);

}  // namespace connote
