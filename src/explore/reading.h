#pragma once

#include "report/answers.h"

namespace connote {

// A whole document, as web/explore/read.js shows it: its text, sections, people, mentions, quotes and scored
// words. Throws InputError if the study has none of that id.
Json document_json(const Corpus& corpus, std::string_view doc_id);

// A page of the selected documents, with their number. `query` keeps those whose title or id holds it, and
// the scope's person those that mention them.
Json documents_json(const ReportScope& scope, std::string_view query, std::size_t from);

// Someone's `id`, `name`, `named`, `type`, `gender` and `work`.
Json person_json(const Corpus& corpus, IdentityId id);

}  // namespace connote
