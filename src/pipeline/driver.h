#pragma once

#include <string>
#include <vector>

#include "connote/cluster.h"
#include "study/manifest.h"

namespace connote {

// Has a cluster write each shard that the study lacks. Returns what the user should hear of.
//
// A cluster may give other rows, or another order, each time that it computes a table. So it computes the
// table once, into the study's folder, and every task reads that copy.
std::vector<std::string> run_driver(const AnalyzeOptions& options, const Manifest& manifest,
                                    const Cluster& cluster);

}  // namespace connote
