#pragma once

#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "connote/question.h"
#include "corpus/corpus.h"
#include "lexicon/lexicon_files.h"
#include "model/norm_heads.h"
#include "stats/estimate.h"

namespace connote {

// What a dimension is observed on.
enum class Basis {
  mention,
  event,
  descriptor,
  quote,
  direct_quote,
  quotes_by_document,
  first_mention,
  meaning
};

struct Dimension {
  std::string name;
  Basis basis = Basis::mention;
  bool is_total = false;  // A count, where the others are means.
  // For a score of events. It takes all the rows of the verb, and one of them.
  std::function<std::optional<float>(std::span<const EventRow>, const EventRow&)> of_event;
  Columns event_columns;     // What that reads.
  std::size_t norm = 0;      // A position in kNormNames.
  bool rates_words = false;  // Whether it is of a word lexicon.
  // A score of events may also take the words that describe a person.
  std::function<std::optional<float>(const DescriptorRow&)> of_descriptor;
  // Whether the score allows for negation. One of the verb alone does not, so it leaves out negated verbs.
  bool reads_context = false;
  Interval scale = {-HUGE_VAL, HUGE_VAL};
};

inline bool counts_speech(const Dimension& dimension) {
  return dimension.basis == Basis::quote || dimension.basis == Basis::direct_quote;
}

// The expected value or, as in the papers, the likeliest of -1, 0 and 1.
float score_of(Polarity polarity, Method method);

// Whether two rows of one verb are an agent and a patient that counts.
bool acts_on(const EventRow& agent, const EventRow& patient, Method method);

// The dimensions that a question asks for.
class Scorer {
 public:
  // The lexicon may be null. Throws InputError for an unknown dimension.
  Scorer(const Corpus& corpus, const Scoring& scoring, const std::shared_ptr<const Lexicon>& lexicon);

  std::span<const Dimension> dimensions() const { return dimensions_; }
  // The position of a dimension, which is added if it was not asked for.
  std::size_t require(const std::string& name);
  // Puts these in place of those that were asked for.
  void replace(const std::vector<std::string>& names);

  const Corpus& corpus() const { return corpus_; }
  Method method() const { return method_; }
  Weight weight() const { return weight_; }
  // Whether a dimension counts an event. A plain count takes those that happened, or with `any_status` all.
  bool takes(const EventRow& event, const Dimension& dimension, bool any_status) const;
  // Whether scores leave out what people say of themselves, unless the question asks about voices.
  bool leaves_out_self() const { return method_ != Method::paper && !corpus_.is_first_format(); }
  const NormHeads& norm_heads() const { return *norm_heads_; }
  bool uses_lexicon() const { return uses_lexicon_; }
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void load_norm_heads();

  const Corpus& corpus_;
  Method method_;
  RoleChoice role_;
  Weight weight_;
  std::filesystem::path model_;
  bool uses_lexicon_;
  std::vector<Dimension> known_;
  std::vector<Dimension> dimensions_;
  std::optional<NormHeads> norm_heads_;
  std::vector<std::string> notes_;
};

}  // namespace connote
