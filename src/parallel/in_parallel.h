#pragma once

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <functional>
#include <vector>

namespace connote {

// Calls job(begin) to job(end - 1) on all cores, and throws what one throws. A thread that waits takes up no
// other work: that could hold a document back, keep one more copy of a job's data, or want a lock that it
// has.
template <typename Job>
void in_parallel(std::size_t begin, std::size_t end, const Job& job) {
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(begin, end, [&](std::size_t at) { tbb::this_task_arena::isolate([&] { job(at); }); });
  });
}

// Put the longest job first. The caller takes that one, and cannot help with the loops within the others.
inline void in_parallel(const std::vector<std::function<void()>>& jobs) {
  in_parallel(0, jobs.size(), [&](std::size_t at) { jobs[at](); });
}

}  // namespace connote
