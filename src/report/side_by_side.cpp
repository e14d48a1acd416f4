#include "report/side_by_side.h"

#include <tbb/parallel_for_each.h>
#include <tbb/task_arena.h>

namespace connote {

void run_side_by_side(const std::vector<std::function<void()>>& jobs) {
  // A job that waits for its own tasks while it holds a lock, such as that of the metadata, must not take up
  // another job that wants it.
  tbb::parallel_for_each(jobs, [](const std::function<void()>& job) { tbb::this_task_arena::isolate(job); });
}

}  // namespace connote
