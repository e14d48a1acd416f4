#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lexicon/lexicon_table.h"
#include "text/polarity.h"

namespace connote {

// What one verb implies, on one measure, for each of its participants.
struct Rating {
  std::optional<float> agent;
  std::optional<float> patient;
};

// The class of a rating from -1 to 1, by Rashkin et al.'s cut-offs.
Sign sign_of(float rating);

// Whether a table rates verbs for their participants, as opposed to words of any kind.
bool rates_verbs(const LexiconTable& table);

// A table of verbs and what they imply: Sap et al.'s, Rashkin et al.'s or a user's.
// docs/reference/lexicons.md gives the layouts.
class VerbLexicon {
 public:
  struct Entry {
    std::string verb;             // As written, in lower case: "abandons", "apologize to".
    std::vector<Rating> ratings;  // One for each measure.
  };

  // Throws InputError if the table has no verbs or no ratings, or a cell that is no rating.
  explicit VerbLexicon(const LexiconTable& table);

  // Sap's are "agency" and "power". Rashkin's twelve columns pair into "sentiment" (the writer's), "regard"
  // (the other participant's sentiment), "effect", "value", "state" and "reader_sentiment".
  const std::vector<std::string>& measures() const { return measures_; }
  std::optional<std::size_t> find_measure(std::string_view name) const;

  const std::string& source() const { return source_; }
  const std::vector<Entry>& entries() const { return entries_; }

  // The entry for a lemma in any inflection, or null. A lemma includes its particle, and "give up" never
  // takes the entry of "give". With a preposition, only an entry for the pair will do. It inflects the lemma,
  // so look each distinct one up once.
  const Entry* find(std::string_view lemma, std::string_view preposition = {}) const;

  // What the reader should hear of: columns and rows that were passed over, repeated verbs.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  std::string source_;
  std::vector<std::string> measures_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, std::size_t> positions_;
  std::vector<std::string> notes_;
};

}  // namespace connote
