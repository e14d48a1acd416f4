#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "connote/study.h"
#include "corpus/corpus.h"
#include "corpus/filters/columns.h"

namespace connote {

// The documents, people and places that pass a question's filters.
struct Selection {
  std::vector<bool> documents;
  std::vector<bool> people;  // By identity.
  // By identity. If it is set, a scan may leave out other people's rows, but for those of a verb they share.
  std::vector<bool> rows_of;
  // Unset if all places pass. Takes an offset in the document.
  std::function<bool(const CorpusDocument&, std::uint32_t)> places;
  // Unset if all that is said passes.
  std::function<bool(const Saying&)> sayings;
  // Whether a filter or a split asks about these. The defaults on them then give way.
  bool asks_voice = false;
  bool asks_status = false;
  bool tests_people = false;
  bool tests_type = false;  // Whether a filter says which types of entity are wanted.
  // For each document that is left out as a copy, the one that stays.
  std::vector<std::optional<DocumentId>> copy_of;
  // What the filters leave out that the user may not expect, and the corpus's own notes.
  std::vector<std::string> notes;

  bool has(DocumentId document) const { return documents[index_of(document)]; }
  bool has(IdentityId person) const { return people[index_of(person)]; }
  bool has(const Saying& saying) const { return !sayings || sayings(saying); }
  bool has_place(const CorpusDocument& document, std::uint32_t offset) const {
    return !places || places(document, offset);
  }
};

// Of copies, the earliest among those that pass stays. Dates are tested after that, so a reprint never moves
// a text in time. With a column to compare `by`, each of its values keeps a copy, as filtering by that value
// would. Throws InputError for an unknown column or name, and if the filters leave no document.
Selection select(const Corpus& corpus, const Filters& filters, std::span<const StudyColumn> by = {});

// Each identity's mentions in the selected documents.
std::vector<std::size_t> mention_counts(const Corpus& corpus, const Selection& selection);

}  // namespace connote
