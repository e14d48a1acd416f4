#pragma once

#include <functional>
#include <optional>
#include <string>

#include "connote/method.h"
#include "connote/study.h"
#include "connote/table.h"

namespace connote {

struct ExportOptions {
  // documents, skipped, sentences, tokens, mentions, events, entities, quotes or descriptors. `columns` is
  // the dictionary of their columns.
  std::string table;
  Filters filters;
  // Unset means that of the study. `paper` gives only direct events, with the verb's own scores as -1, 0
  // or 1.
  std::optional<Method> method;
};

// One of a study's tables, with identities resolved and copies left out. It comes in one or more parts, so
// that it need not fit in memory.
void export_table(const Study& study, const ExportOptions& options,
                  const std::function<void(const Table&)>& take);

}  // namespace connote
