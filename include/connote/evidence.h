#pragma once

#include <string>

#include "connote/question.h"
#include "connote/table.h"

namespace connote {

struct EvidenceOptions : Question {
  // Only events with this verb, and descriptors with this word.
  std::string word;
  // Only events in which the subject acts on the person of this name.
  std::string toward;
  // If not 0, only this many rows for each subject and dimension: those with the largest scores, of either
  // sign.
  std::size_t top = 0;
};

// The sentences behind the scores. For each subject and dimension, `contribution` adds up to the score.
Table evidence(const Study& study, const EvidenceOptions& options);

}  // namespace connote
