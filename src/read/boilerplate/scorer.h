#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "read/boilerplate/outline.h"
#include "read/boilerplate/reason.h"

namespace connote {

// For each sentence of an outline, why it is left out, if it is.
using Verdicts = std::vector<std::optional<BoilerplateReason>>;

// A linear model scores each sentence's wording. Boosted trees then weigh that, the wording around it and its
// other evidence. training/boilerplate.py learns both. `repeats` are those of find_repeats.
Verdicts judge(const Outline& outline, std::string_view outlet, std::span<const std::uint64_t> repeats);

}  // namespace connote
