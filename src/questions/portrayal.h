#pragma once

#include "connote/compare.h"
#include "connote/describe.h"
#include "connote/evidence.h"
#include "connote/network.h"
#include "connote/people.h"
#include "connote/sources.h"
#include "scores/scorer.h"

// The questions about how people are portrayed, each in the file of its name. The public headers document
// them.

namespace connote {

Table people_table(Scorer scorer, const PeopleOptions& options);
Table series_table(const Scorer& scorer, const SeriesOptions& options);
Table comparison_table(const Scorer& scorer, const CompareOptions& options);
Table evidence_table(Scorer scorer, const EvidenceOptions& options);
Table descriptor_table(const Corpus& corpus, const DescribeOptions& options);
Table sources_table(const Corpus& corpus, const SourcesOptions& options);
Table bechdel_table(const Corpus& corpus, const Filters& filters);
Network network_tables(Scorer scorer, const NetworkOptions& options);

}  // namespace connote
