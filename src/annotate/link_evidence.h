#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <span>
#include <string>
#include <vector>

#include "annotate/chains.h"
#include "annotate/turns.h"

namespace connote {

inline constexpr std::size_t kEvidenceOfLink = 76;

// Someone whom a mention may be to, and what speaks for or against that.
struct Link {
  std::uint32_t chain = 0;
  std::uint32_t nearest = 0;  // The mention that leads to it.
  float share = 0;            // The model's probability, over all of them.
  std::vector<float> evidence;
};

// Finds whom a "he", a "she" or a noun for one person may be. It remembers whom each noun has meant, further
// back than the model sees. Names and appositions must be joined already.
class LinkFinder {
 public:
  LinkFinder(const Discourse& discourse, const Conversation& conversation, const Chains& chains);

  // The earlier mentions with the same noun, and the names that have it for a title, the nearest first.
  std::vector<std::uint32_t> with_same_noun(std::uint32_t mention) const;

  // Whether a mention is the subject of a tag whose speech has the chain's name for a subject or an object.
  bool tells_of(std::uint32_t mention, std::uint32_t chain) const;

  // Each earlier mention must be linked already, and remembered.
  void add_evidence(std::uint32_t mention, std::span<Link> links) const;
  void remember(std::uint32_t mention);

 private:
  class Search;
  struct Noun {
    std::vector<std::uint32_t> mentions;
    std::vector<std::uint32_t> titled;
    std::vector<std::uint32_t> others;  // The chains of names that share a verb with it somewhere.
    std::size_t tags = 0;               // Of speech, which have it for their source.
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> uses;   // So far, by chain.
    boost::unordered_flat_map<std::uint32_t, std::uint32_t> owned;  // Its last mention, by its owner's chain.
  };
  // The nouns that someone has been called so far.
  struct Called {
    std::uint32_t nouns = 0;
    std::vector<float> meaning;
  };

  const Noun* noun_of(std::uint32_t mention) const;
  std::optional<std::uint32_t> owner_of(std::uint32_t mention) const;

  const Discourse& discourse_;
  const Conversation& conversation_;
  const Chains& chains_;
  boost::unordered_flat_map<std::string, Noun> nouns_;
  boost::unordered_flat_map<std::uint32_t, Called> called_;  // By chain.
  std::vector<std::optional<std::uint32_t>> turn_of_;        // Of each mention in a turn or its tag.
  std::vector<std::uint32_t> names_in_;                      // For each chain.
  std::vector<bool> is_quoted_;
};

// Whether the links of a mention are scored by what LinkFinder gathers.
inline bool is_of_one_person(const FoundMention& mention) {
  return is_he_or_she(mention.pronoun) || (mention.form == MentionForm::noun && !mention.plural &&
                                           !mention.coordination && mention.type == EntityType::person);
}

}  // namespace connote
