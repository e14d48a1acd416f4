#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "connote/study.h"
#include "connote/table.h"

namespace connote::python {

struct OpenStudy {
  std::filesystem::path folder;
  Study study;
};

// One command, running on a thread of its own that never needs the interpreter. So Python's other threads
// run meanwhile, and the calling one is free to show progress and to hear Ctrl-C.
class Call {
 public:
  // `arguments` are those that follow the program's name. A command about `study` does not open it again.
  Call(std::vector<std::string> arguments, std::optional<OpenStudy> study);

  // Whether the command has ended.
  bool wait(double seconds) const;
  // The command stops when it next reports progress.
  void cancel();
  // A line, or nothing before the first report.
  std::string progress() const;

  std::vector<std::string> notes() const;
  // Waits for the end, and throws what the command threw. Nothing if it gave no table.
  std::optional<Table> table() const;

 private:
  class Results;
  std::shared_ptr<Results> results_;
  std::shared_future<void> end_;
};

}  // namespace connote::python
