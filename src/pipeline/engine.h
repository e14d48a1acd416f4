#pragma once

#include "connote/analyze.h"
#include "pipeline/workers.h"
#include "study/manifest.h"

namespace connote {

// What a study that these options begin starts with. Throws InputError if there is no model folder.
Manifest manifest_for(const AnalyzeOptions& options);

// Loads the model of the options. Throws InputError if it is not whole.
Annotate load_annotator(const AnalyzeOptions& options);

// Opens a study that has just been written, and sums it up.
Analysis conclude(const std::filesystem::path& study, const std::vector<std::string>& warnings);

}  // namespace connote
