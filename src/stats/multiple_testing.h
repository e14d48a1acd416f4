#pragma once

#include <span>
#include <vector>

namespace connote {

// Both return adjusted p-values in the order given. A NaN stays NaN and does not count as a test.

// Controls the false discovery rate.
std::vector<double> benjamini_hochberg(std::span<const double> p_values);

// Controls the chance of any false positive.
std::vector<double> holm(std::span<const double> p_values);

}  // namespace connote
