#include "parallel/in_order.h"

#include <tbb/parallel_pipeline.h>

#include <array>
#include <utility>

namespace connote {

void run_in_order(std::size_t count, const std::function<std::function<void()>(std::size_t)>& prepare) {
  // The steps wait here, as TBB does not destroy what waits in a pipeline when a stage throws.
  std::array<std::function<void()>, 8> waiting;
  std::size_t next = 0;
  const auto number = [&](tbb::flow_control& flow) {
    if (next == count) flow.stop();
    return next++;
  };
  const auto keep = [&](std::size_t at) {
    waiting[at % waiting.size()] = prepare(at);
    return at % waiting.size();
  };
  const auto run = [&](std::size_t place) { std::exchange(waiting[place], nullptr)(); };
  tbb::parallel_pipeline(waiting.size(),
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, number) &
                             tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, keep) &
                             tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, run));
}

}  // namespace connote
