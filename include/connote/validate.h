#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "connote/study.h"
#include "connote/table.h"

namespace connote {

struct ValidateOptions {
  Filters filters;
  // The events in the sample, spread evenly over the pairs of role and gender.
  std::size_t size = 200;
  std::uint64_t seed = 1;
};

// A sheet of events of named people for a coder to fill in. It shows none of connote's answers.
Table validation_sheet(const Study& study, const ValidateOptions& options = {});

// How often the coders confirm connote's role, gender, scores, status, speaker and identity, and how well
// they agree. Takes a sheet for each coder.
Table validation_report(const Study& study, const std::vector<std::filesystem::path>& sheets,
                        const ValidateOptions& options = {});

}  // namespace connote
