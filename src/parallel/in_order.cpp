#include "parallel/in_order.h"

#include <tbb/parallel_pipeline.h>

namespace connote {

void run_in_order(std::size_t count, const std::function<std::function<void()>(std::size_t)>& prepare) {
  using Step = std::function<void()>;
  constexpr std::size_t kWaiting = 8;
  std::size_t next = 0;
  const auto number = [&](tbb::flow_control& flow) {
    if (next == count) flow.stop();
    return next++;
  };
  tbb::parallel_pipeline(
      kWaiting,
      tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, number) &
          tbb::make_filter<std::size_t, Step>(tbb::filter_mode::parallel, prepare) &
          tbb::make_filter<Step, void>(tbb::filter_mode::serial_in_order, [](const Step& step) { step(); }));
}

}  // namespace connote
