#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/columns.h"
#include "analysis/scorer.h"
#include "analysis/selection.h"
#include "connote/report.h"

namespace connote {

// What part of a study a report covers, and how that part is best split.
struct ReportScope {
  // Throws InputError for wrong options.
  ReportScope(const Corpus& corpus, const ReportOptions& options);

  const Corpus& corpus;
  const ReportOptions& options;
  Scorer scorer;
  Selection selection;
  std::vector<DocumentId> documents;
  std::size_t words = 0;
  std::size_t works = 0;
  // Whether most of the text is in scripts or books, which have their own casts.
  bool own_casts = false;
  // Whether it is one document with chapters or scenes.
  bool has_sections = false;
  // Outlets or the like, if there are several, and its values with the most documents first.
  std::optional<StudyColumn> by;
  std::vector<std::string> levels;
  // Weeks, months or years for news, and tenths or files for a work.
  std::optional<StudyColumn> period;

  // The same filters and scores, about everyone.
  Question question() const { return {.filters = options.filters}; }
  // The number of people, if fewer are asked for than `most`.
  std::size_t top(std::size_t most) const { return options.top == 0 ? most : std::min(options.top, most); }
};

// The name by which a question finds that very column.
std::string qualified(const StudyColumn& column);

}  // namespace connote
