#pragma once

#include <string>
#include <vector>

#include "report/answers.h"

namespace connote {

// Something that a reader can take away.
struct Finding {
  std::string topic;
  std::string headline;
  std::string detail;
  // Whether the headline states a difference. It does so only where the interval leaves out zero, also after
  // allowing for the other comparisons that it was picked from.
  bool is_difference = false;
  // The page that shows it, such as "person/12".
  std::string view;
  // The numbers whose sentences back it, each as its name and its key in the sample.
  std::vector<std::pair<std::string, std::string>> evidence;
};

std::vector<Finding> find_findings(const ReportScope& scope, const ReportAnswers& answers);

void to_json(Json& json, const Finding& finding);

}  // namespace connote
