#pragma once

#include "connote/export.h"
#include "corpus/filters/selection.h"

namespace connote {

void export_parts(const Corpus& corpus, const ExportOptions& options,
                  const std::function<void(const Table&)>& take);

// The documents that were set aside, and those that the selection leaves out as copies.
Table skipped_table(const Corpus& corpus, const Selection& selection);

}  // namespace connote
