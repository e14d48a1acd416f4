#pragma once

#include "pipeline/run.h"

namespace connote {

// Adds to a finished study the documents that it lacks, and returns what the user should hear of. They are
// analysed into a study of their own inside it, which resumes as any does, and a new manifest then takes in
// its shards at once.
std::vector<std::string> add_to_study(const AnalyzeOptions& options, const Manifest& manifest,
                                      const Annotate& annotate);

}  // namespace connote
