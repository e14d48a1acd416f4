#pragma once

#include <cstddef>
#include <functional>

namespace connote {

// Calls prepare(0) to prepare(count - 1) on several threads, and what each returns one at a time in that
// order. Only a few results wait at once.
void run_in_order(std::size_t count, const std::function<std::function<void()>(std::size_t)>& prepare);

}  // namespace connote
