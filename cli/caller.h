#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "connote/study.h"
#include "connote/table.h"

namespace connote::cli {

// A program that runs commands in its own process, as the Python package does. It gets what would otherwise
// go to standard output and standard error. Any thread may call it, one at a time.
class Caller {
 public:
  virtual ~Caller() = default;

  // The study in that folder, if the caller holds it open.
  virtual std::optional<Study> held(const std::filesystem::path& folder) = 0;
  // The answer, in one or more parts.
  virtual void take(const Table& part) = 0;
  virtual void tell(std::string_view note) = 0;
  // It throws to cancel the command.
  virtual void show_progress(std::string_view line) = 0;
};

// The caller of the command that this thread runs, or null in the program itself. A callback that other
// threads may run must be given it.
Caller* caller();

}  // namespace connote::cli
