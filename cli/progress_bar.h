#pragma once

#include <chrono>

#include "caller.h"
#include "connote/analyze.h"
#include "connote/table.h"

namespace connote::cli {

// Shows progress and the time left on standard error: a bar on a terminal, and now and then a line in a log.
// A caller gets the line instead.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(const Progress& progress);

 private:
  using Clock = std::chrono::steady_clock;

  Caller* caller_ = caller();
  bool terminal_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_ = start_;
  Clock::time_point analysing_since_ = start_;
};

template <typename Options>
Table with_bar(Table (*run)(const Options&), Options options) {
  ProgressBar bar;
  options.on_progress = [&](const Progress& progress) { bar.show(progress); };
  return run(options);
}

}  // namespace connote::cli
