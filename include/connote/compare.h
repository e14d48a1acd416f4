#pragma once

#include <string>

#include "connote/question.h"
#include "connote/table.h"

namespace connote {

struct CompareOptions : Question {
  // A column, such as outlet, or several with commas between them.
  std::string by;
  // A date, in place of `by`: the documents from that day on, and those before.
  std::string split;
  // Columns of documents or people. Each difference is then adjusted for them, as categories.
  std::vector<std::string> controls;
};

// Differences with their intervals. Of several subjects, the first is set against each other one, within each
// value of `by`. Of a single subject, each value of `by` is set against the rest.
Table compare(const Study& study, const CompareOptions& options);

}  // namespace connote
