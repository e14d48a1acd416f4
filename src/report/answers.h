#pragma once

#include "report/answer.h"
#include "report/scope.h"

namespace connote {

// The tables of a report, each as its command gives it, or the first rows of that. One that the text gives no
// ground for has no rows.
struct ReportAnswers {
  Answer people;
  Answer levels;    // people --by outlet, for the outlets with the most documents.
  Answer periods;   // series.
  Answer sections;  // series --by section --dimension mentions.
  Answer cast;      // people --dimension quoted_words, for a single work.
  Answer descriptors;
  Answer power_nodes;
  Answer power_edges;
  Answer action_edges;
  Answer genders;  // compare --group gender female male.
  Answer presence;
  Answer conduct;
  Answer verbs;
};

// Asks each question once, about all the people, and several at a time.
ReportAnswers answer_all(const ReportScope& scope);

// The column that splits the rows of `levels` or `periods`.
std::string level_column(const Answer& split);

void to_json(Json& json, const ReportAnswers& answers);

}  // namespace connote
