#pragma once

#include <optional>
#include <string>
#include <vector>

#include "connote/report.h"
#include "corpus/filters/columns.h"
#include "corpus/filters/selection.h"
#include "scores/scorer.h"

namespace connote {

// What part of a study a report covers, and how that part is best split.
struct ReportScope {
  // Throws InputError for wrong options.
  ReportScope(const Corpus& corpus, ReportOptions wanted);

  const Corpus& corpus;
  ReportOptions options;
  // If set, the tables of people are about this one alone.
  std::optional<IdentityId> person;
  Scorer scorer;
  Selection selection;
  std::vector<DocumentId> documents;
  std::size_t words = 0;
  std::size_t works = 0;
  // The first document of each script or book, the longest work first.
  std::vector<DocumentId> own_works;
  // Whether most of the text is in scripts or books, which have their own casts.
  bool own_casts = false;
  // Whether it is one document with chapters or scenes.
  bool has_sections = false;
  // Outlets or the like, if there are several, and its values with the most documents first.
  std::optional<StudyColumn> by;
  std::vector<std::string> levels;
  // Weeks, months or years for news, and tenths or files for a work.
  std::optional<StudyColumn> period;

  // Those of `levels` that a person's scores are split by.
  std::span<const std::string> shown_levels() const;
  // The same filters and scores, about everyone or the one person.
  Question question() const;
  // The number of people, if fewer are asked for than `most`.
  std::size_t top(std::size_t most) const { return options.top == 0 ? most : std::min(options.top, most); }
};

// The same options, for one work alone.
ReportOptions narrowed_to(ReportOptions options, std::string_view work);

// Empty if the study has no such column.
std::string_view metadata_of(const Corpus& corpus, DocumentId document, std::string_view column);

// The name by which a question finds that very column.
std::string qualified(const StudyColumn& column);

}  // namespace connote
