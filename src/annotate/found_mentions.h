#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "annotate/parse.h"
#include "text/annotation.h"
#include "text/document.h"
#include "text/gender_cues.h"
#include "text/pronouns.h"

namespace connote {

// A text as long as a book is read as one, whatever file it came in.
inline DocumentKind kind_of(const Document& document, std::size_t words) {
  constexpr std::size_t kWordsOfBook = 20000;
  return document.kind == DocumentKind::prose && words > kWordsOfBook ? DocumentKind::book : document.kind;
}

// A mention and what its own words say, before it is known whom it refers to.
struct FoundMention {
  std::uint32_t head = 0;
  WordRange words;
  MentionForm form = MentionForm::noun;
  EntityType type = EntityType::person;
  Pronoun pronoun = Pronoun::none;
  bool plural = false;
  bool coordination = false;  // "Ana and Carl" as a whole, which only serves as an antecedent.
  Cue cue = Cue::none;        // Of its pronoun, title or noun.
  std::string name;           // With its titles, if its form is a name.
  // The mention to which it stands in apposition or as a title, and which it therefore shares.
  std::optional<std::uint32_t> apposed_to;

  bool is_speech_role() const { return pronoun == Pronoun::i || pronoun == Pronoun::you; }
  bool names_person() const { return form == MentionForm::name && type == EntityType::person && !plural; }
};

// One for each of a reading's mention heads, at the same position.
class FoundMentions {
 public:
  FoundMentions(const Document& document, const Parse& parse);

  const FoundMention& operator[](std::uint32_t index) const { return mentions_[index]; }
  std::span<const FoundMention> all() const { return mentions_; }
  std::uint32_t size() const { return static_cast<std::uint32_t>(mentions_.size()); }

  // The mention that a word heads, or of whose name or titles it is part.
  std::optional<std::uint32_t> at_word(std::uint32_t word) const;
  // The same, or else one in apposition to the word.
  std::optional<std::uint32_t> standing_for(const Parse& parse, std::uint32_t word) const;
  // The positions of those whose heads lie among some words.
  WordRange within(WordRange words) const;

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  std::vector<FoundMention> mentions_;
  std::vector<std::uint32_t> at_word_;
};

}  // namespace connote
