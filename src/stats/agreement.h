#pragma once

#include <optional>
#include <span>
#include <vector>

namespace connote {

// `nominal` counts any two different codes as equally far apart, `interval` by their squared difference.
enum class CodeScale { nominal, interval };

// Krippendorff's alpha. Each unit lists the codes that it was given, and one with fewer than two is ignored.
// Unset where alpha is undefined: no unit is coded twice, or all such codes are the same.
std::optional<double> krippendorff_alpha(std::span<const std::vector<int>> units,
                                         CodeScale scale = CodeScale::nominal);

}  // namespace connote
