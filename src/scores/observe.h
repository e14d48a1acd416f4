#pragma once

#include <functional>
#include <optional>
#include <span>

#include "corpus/filters/selection.h"
#include "scores/roster.h"
#include "scores/scorer.h"
#include "stats/crossed.h"

namespace connote {

// One term of a score, which is the sum of `value` over the sum of `weight`. Every number that a question
// gives, and its evidence, comes from these.
struct Observation {
  DocumentId document{};
  IdentityId person{};
  SubjectId subject{};
  std::size_t dimension = 0;  // A position in Scorer::dimensions().
  double value = 1;
  double weight = 1;
  // Where it is: the verb, the mention, the quote or the descriptor. Unset if it is of the whole document.
  std::optional<CodePointSpan> span;
  // True if it only makes sense summed over its document, wherever it is.
  bool by_document = false;
  Saying saying;
  // These last for the call alone. Text is there with Detail::text.
  std::string_view text;  // The mention, or the descriptor's lemma.
  const EventRow* event = nullptr;
  std::span<const EventRow> verb;  // The rows of the event's verb.
  const DescriptorRow* descriptor = nullptr;
};

enum class Detail { scores, text };

// All that a question needs to look at a study.
struct Inquiry {
  const Corpus& corpus;
  Selection selection;
  Roster roster;
  Scorer scorer;

  // Visits each observation of the roster's subjects, one at a time and always in the same order. Returns
  // notes on whose words they are, and on what is left out.
  std::vector<std::string> observe(Detail detail, const std::function<void(const Observation&)>& visit) const;

  std::vector<std::string> notes() const;
  // How a pool's observations are weighted. Unset for one person.
  std::optional<Weighting> weighting(SubjectId subject) const;
};

// Throws InputError if one of the dimensions has no value for a part of a document.
void refuse_whole_document_dimensions(const Scorer& scorer);

// `top` limits the roster, and `by` are the columns that the question will be split by.
Inquiry make_inquiry(const Scorer& scorer, const Question& question, std::size_t top = 0,
                     std::span<const StudyColumn> by = {});

}  // namespace connote
