#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "connote/analyze.h"

namespace connote {

// A system such as Spark that holds a table of documents and runs tasks on many machines. All of them must
// see the study's folder at the same path.
struct Cluster {
  // Writes the table into a new folder, as Parquet files whose names sort in the order of their rows, shorter
  // names first. Returns the number of rows, counted apart from those files.
  std::function<std::size_t(const std::filesystem::path& folder)> write_table;
  // Hands each task to a TaskRunner, and returns their results in the same order. Tasks and results are
  // bytes. A task may be killed, run again, or run twice at once.
  std::function<std::vector<std::string>(const std::vector<std::string>& tasks)> run_tasks;
};

// Writes the study that analyze() would write of the cluster's table, or resumes it. The table is called
// `data`. Of the options, `inputs`, `read.meta`, `threads` and `on_progress` do not apply.
Analysis analyze_on_cluster(const AnalyzeOptions& options, const Cluster& cluster);

// Runs tasks in a worker, one at a time. It keeps the model loaded between them.
class TaskRunner {
 public:
  TaskRunner();
  ~TaskRunner();

  // An InputError goes into the result, and analyze_on_cluster() throws it. Any other failure is thrown here,
  // as another attempt may not meet it.
  std::string run(std::string_view task, unsigned threads);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace connote
