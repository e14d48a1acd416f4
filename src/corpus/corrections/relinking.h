#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "people/cast.h"
#include "study/rows.h"
#include "text/gender_cues.h"

namespace connote {

// Whose a dropped mention is, or a quote with no known speaker.
inline constexpr IdentityId kNobody{std::numeric_limits<std::uint32_t>::max()};

struct LinkedMention {
  const MentionRow* row = nullptr;
  IdentityId who = kNobody;
};

struct LinkedQuote {
  const QuoteRow* row = nullptr;
  IdentityId speaker = kNobody;
  IdentityId addressee = kNobody;
  bool is_dropped = false;
};

// Whose each stored row of one document is.
struct Links {
  std::vector<IdentityId> appearances;
  std::vector<LinkedMention> mentions;  // By their heads' offsets.
  std::vector<LinkedQuote> quotes;

  // Whether they are still those of a document with these people.
  bool are_those_of(std::span<const IdentityId> stored) const;
};

inline Cue cue_of(Gender gender) {
  return gender == Gender::female ? Cue::female : gender == Gender::male ? Cue::male : Cue::none;
}

// The gender that a mention's own words show: its pronoun, its title or its noun.
Cue cue_of(const MentionRow& row);

// Moves mentions and quotes of one document to other people, each with what belongs to it.
class Relinking {
 public:
  // Each row starts as its appearance's. The rows must outlive it.
  Relinking(std::vector<IdentityId> appearances, std::span<const MentionRow> mentions,
            std::span<const QuoteRow> quotes);

  const Links& links() const { return links_; }

  // Moves the mentions for which `claim` gives someone. A pronoun or a noun goes with the name before it, and
  // a quote with the nearest mention of its speaker.
  void move_names(const std::function<std::optional<IdentityId>(const MentionRow&)>& claim,
                  const std::function<Cue(IdentityId)>& gender_of);

  // Positions in links(). With an end, of just that span. Else, of what is at the offset.
  std::optional<std::size_t> mention_at(std::uint32_t start, std::optional<std::uint32_t> end) const;
  std::optional<std::size_t> quote_at(std::uint32_t start, std::optional<std::uint32_t> end) const;

  // A quote goes with the mention that tags it, and "I" and "you" with their quote, unless they are set too.
  void set_mention(std::size_t mention, IdentityId who);
  void set_speaker(std::size_t quote, IdentityId who);
  void set_addressee(std::size_t quote, IdentityId who);
  void drop_quote(std::size_t quote) { links_.quotes[quote].is_dropped = true; }

 private:
  using Positions = std::vector<std::size_t>;

  void follow_names(const Positions& own, const std::vector<bool>& leads,
                    const std::function<Cue(IdentityId)>& gender_of);
  std::optional<std::size_t> nearest(const Positions& mentions, const QuoteRow& quote) const;
  void give_speaker(LinkedQuote& quote, IdentityId who);
  void give_addressee(LinkedQuote& quote, IdentityId who);
  void give_pronouns(const QuoteRow& quote, bool of_speaker, IdentityId who);

  Links links_;
  std::vector<Positions> own_;       // For each appearance, its mentions.
  std::vector<Positions> narrated_;  // Those of them that are in no direct quote.
  std::vector<bool> is_set_;
  std::vector<bool> has_set_speaker_;
};

}  // namespace connote
