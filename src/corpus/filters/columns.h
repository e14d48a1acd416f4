#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/corpus.h"
#include "corpus/saying.h"

namespace connote {

// What a column describes. A place is a part of a document.
enum class ColumnScope { document, place, person, saying };

// Something to filter or group by.
struct StudyColumn {
  std::string name;
  ColumnScope scope = ColumnScope::document;
  // One for each document or for each identity. A missing value is empty. A place has none: see place_at. A
  // column of sayings has all that it can take: see position_in.
  std::vector<std::string> values;
  bool follows_date = false;
  bool takes_unnamed = false;      // Whether groups of it hold unnamed people without being asked to.
  std::vector<std::string> notes;  // About what it lacks, such as rows of people.csv that could not be used.
  // For a column of sayings: which of `values` one has, if any.
  std::optional<std::size_t> (*position_in)(const Saying&) = nullptr;

  // For `section` and `part`: which one, from 1, an offset lies in. 0 is outside all sections.
  std::uint32_t place_at(const CorpusDocument& document, std::uint32_t offset) const;
};

// A column that every document has, whatever its metadata.
struct DocumentColumn {
  std::string (*value)(const CorpusDocument&);
  bool follows_date = false;
};
std::optional<DocumentColumn> built_in_column(std::string_view folded_name);

// Of documents: their metadata, doc_id, work, kind, words, and the year, month and week of their date. Of
// places: section, and part for a tenth of a document. Of people: gender, gender_source, type, naming, those
// of people.csv, and the path of a table of groups. "a,b" or "a+b" joins two columns of documents or of
// people into one. "document.NAME" and "person.NAME" settle a name that is both. Of sayings: see
// saying_columns.h. Throws InputError, which lists the columns.
StudyColumn find_column(const Corpus& corpus, std::string_view name);

// One for each name in a list with commas, and none for an empty one.
std::vector<StudyColumn> find_columns(const Corpus& corpus, std::string_view names);

// The same, among the columns of people or of documents alone.
StudyColumn find_column(const Corpus& corpus, std::string_view name, ColumnScope scope);

}  // namespace connote
