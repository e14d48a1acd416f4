#pragma once

#include <string>
#include <vector>

#include "connote/frames.h"
#include "frames/frame_evaluation.h"

namespace connote {

// Joins the ratings of `rankings` with the study's scores: a list of entities for each step.
std::vector<std::vector<RankedEntity>> ranked_entities(const EvaluateFramesOptions& options,
                                                       std::vector<std::string>& notes);

}  // namespace connote
