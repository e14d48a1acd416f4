#pragma once

#include <optional>
#include <vector>

#include "read/boilerplate/outline.h"
#include "read/boilerplate/reason.h"

namespace connote {

// For each sentence of an outline, why it is left out, if it is.
using Verdicts = std::vector<std::optional<BoilerplateReason>>;

// Credits, bylines, appeals, links and furniture, by their wording and place.
Verdicts find_notices(const Outline& outline);

// Adds the authors' notes, headlines and labels that belong with what is already left out.
void add_neighbours(const Outline& outline, Verdicts& verdicts);

}  // namespace connote
