#pragma once

#include <span>
#include <vector>

namespace connote {

struct NoisyEstimate {
  double value = 0;
  double variance = 0;
};

// Posterior means under a prior fitted to the estimates: a mixture of normals around zero, from very narrow
// to very wide. So noise is pulled to zero, and a few large effects among many null ones are left standing.
std::vector<double> shrink(std::span<const NoisyEstimate> estimates);

}  // namespace connote
