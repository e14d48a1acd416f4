#pragma once

#include <functional>
#include <vector>

namespace connote {

// Runs the jobs on all cores, as one question alone leaves most of them idle while it adds up. Throws what a
// job throws.
void run_side_by_side(const std::vector<std::function<void()>>& jobs);

}  // namespace connote
