#pragma once

#include "report/answer.h"
#include "report/scope.h"

namespace connote {

// What a page's head and its methods say.
Json about(const ReportScope& scope);

// That of the options, or of a single book or script, or else the name of the study's folder.
std::string title_of(const ReportScope& scope);

// The scripts and books, each as its `work`, its `title` and its `words`.
Json works_of(const ReportScope& scope);

}  // namespace connote
