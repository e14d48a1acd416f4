#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "connote/table.h"

namespace connote {

struct GlmmOptions {
  // Any table that connote reads: CSV, TSV, JSON Lines, Parquet or xlsx.
  std::filesystem::path table;
  // In lme4's syntax: "count ~ gender + offset(log(exposure)) + (1|verb)".
  std::string formula;
  // Called at each step of the fit, on the calling thread. To cancel, throw from it.
  std::function<void()> on_step;
};

// Fits a Poisson mixed model. The columns are `kind`, `term`, `estimate` and `std_error`, and the notes say
// what is wrong with the fit, if anything.
Table glmm(const GlmmOptions& options);

}  // namespace connote
