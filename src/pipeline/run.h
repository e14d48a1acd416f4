#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connote/analyze.h"
#include "connote/error.h"
#include "pipeline/workers.h"
#include "study/manifest.h"

namespace connote {

struct EmptyInput : InputError {
  using InputError::InputError;
};

// Reads the inputs and writes each shard that the study lacks, or each that falls to `part`. Returns what the
// user should hear of.
std::vector<std::string> run_pipeline(const AnalyzeOptions& options, const Manifest& manifest,
                                      const Annotate& annotate, std::optional<ArrayPart> part = std::nullopt,
                                      const Admit& admit = {});

}  // namespace connote
