#pragma once

#include "report/answers.h"
#include "report/sample.h"

namespace connote {

// Samples the observations behind each number of the tables, and behind each person's commonest verbs.
SentenceSample sample_sightings(const ReportScope& scope, const ReportAnswers& answers);

// Those verbs: `entity_id`, `role`, `word`, `count`, the rows that `evidence` gives for it, and `reported`,
// those of them that rest on someone's word.
Answer commonest_verbs(const SentenceSample& sample);

}  // namespace connote
