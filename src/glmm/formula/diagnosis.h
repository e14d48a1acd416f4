#pragma once

#include "glmm/formula/design.h"

namespace connote {

// What is wrong with a fit, in plain words and with what to do. Empty if nothing is.
std::vector<std::string> diagnose(const Design& design, const PoissonFit& fit);

}  // namespace connote
