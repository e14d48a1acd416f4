#pragma once

#include <string>

#include "analysis/corpus.h"
#include "connote/report.h"

namespace connote {

std::string report_html(const Corpus& corpus, const ReportOptions& options);

}  // namespace connote
