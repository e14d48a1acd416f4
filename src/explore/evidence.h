#pragma once

#include "report/answers.h"

namespace connote {

// A page of the sentences behind a number, in the form of a report's. The request has the number's `who`,
// `dimension`, `facet` and `value`, an `order` (text, highest or lowest) and the position to start `from`.
std::string evidence_json(const ReportAnswers& answers, const Json& request);

}  // namespace connote
