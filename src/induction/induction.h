#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "connote/induce.h"
#include "model/matrix.h"
#include "stats/estimate.h"

namespace connote {

// Rows of the vectors: the positive seeds, then the negative. Neither is empty.
using SeedRows = std::array<std::vector<std::uint32_t>, 2>;

// Each is NaN where it is undefined. A word that no walk reaches has no score.
struct InducedScore {
  double score = 0;
  Interval interval;  // Undefined below kMinClusters seeds a side.
  double sd = 0;
  double confidence = 0;
};

// A score for each vector, from all the seeds, and its spread over runs that draw the seeds with replacement.
// The same at any thread count. Throws InputError if the two poles coincide.
std::vector<InducedScore> induce_scores(Rows vectors, const SeedRows& seeds, const InduceOptions& options);

}  // namespace connote
