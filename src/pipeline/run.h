#pragma once

#include <functional>
#include <string>
#include <vector>

#include "annotate/annotation.h"
#include "connote/analyze.h"
#include "study/manifest.h"
#include "text/document.h"

namespace connote {

using Annotate = std::function<Annotation(const Document&)>;

// Reads the inputs, annotates each document that the study lacks, and finishes the study. A document on which
// `annotate` throws is set aside. Returns what the user should hear of.
std::vector<std::string> run_pipeline(const AnalyzeOptions& options, const Manifest& manifest,
                                      const Annotate& annotate);

}  // namespace connote
