#pragma once

#include "report/answers.h"
#include "report/sample.h"

namespace connote {

// Samples the observations behind each number of the tables, and behind each person's commonest verbs.
SentenceSample sample_highlights(const ReportAnswers& answers);

// A number as the page names it.
struct NumberName {
  std::string who;
  std::string dimension;
  Facet facet = Facet::all;
  std::string value;
};

// All the observations behind that one number, in no order. Throws InputError if it names nobody.
SentenceSample highlights_behind(const ReportAnswers& answers, const NumberName& number);

// The commonest verbs of a sample's people: `entity_id`, `role`, `word`, `count`, the rows that `evidence`
// gives for it, and `reported`, those of them that rest on someone's word.
Answer commonest_verbs(const ReportScope& scope, const SentenceSample& sample);
// The same for the scope's one person.
Answer commonest_verbs(const ReportScope& scope);

// Throws InputError unless the text is an entity_id of the study.
IdentityId identity_numbered(const Corpus& corpus, std::string_view text);

}  // namespace connote
