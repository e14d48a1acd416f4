#pragma once

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace connote {

// While it waits, a thread must not take up another document, which would hold this one back.
template <typename Job>
void in_parallel(std::size_t begin, std::size_t end, const Job& job) {
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(begin, end, job); });
}

}  // namespace connote
