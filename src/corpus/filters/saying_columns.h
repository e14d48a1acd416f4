#pragma once

#include "corpus/filters/columns.h"

namespace connote {

// voice, speaker, speaker_id, addressee, addressee_id and kind, each of which may have "quote." before it,
// and status or event.status. Throws InputError for one that the study's format lacks.
std::optional<StudyColumn> saying_column(const Corpus& corpus, std::string_view name);

// Whether a column's values are the names of the identities.
bool holds_names(const StudyColumn& column);

// Whether it tells people's own words from those of others, or events that happened from those that did not.
bool tells_voice(const StudyColumn& column);
bool tells_status(const StudyColumn& column);

}  // namespace connote
