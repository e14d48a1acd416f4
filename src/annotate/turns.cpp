#include "annotate/turns.h"

#include <algorithm>

#include "annotate/speech_tags.h"

namespace connote {
namespace {

bool addresses_someone(const Discourse& discourse, const Turn& turn) {
  constexpr std::uint32_t kShortTurn = 25;
  const WordRange words = turn.words();
  if (turn.called || ending_of(discourse.parse, words).folded == "?") return true;
  const WordRange inside = discourse.mentions.within(words);
  for (auto index = inside.begin; words.size() < kShortTurn && index < inside.end; ++index) {
    if (discourse.mentions[index].pronoun == Pronoun::you) return true;
  }
  return false;
}

// A second tag goes on with a turn if it repeats the first: "she said ... she added".
bool may_be_same_source(const FoundMention& first, const FoundMention& second) {
  return first.form == second.form && first.form != MentionForm::noun && first.name == second.name &&
         first.pronoun == second.pronoun;
}

bool goes_on(const Discourse& discourse, const Turn& turn, const Quotation& quotation, const SpeechTag& tag) {
  const Quotation& last = *turn.quotations.back();
  if (quotation.cast || quotation.is_anonymous) return false;
  if (quotation.label || last.label) return quotation.label == last.label;
  if (tag.speaker && !turn.sources.empty() && *tag.speaker != turn.sources.back() &&
      !may_be_same_source(discourse.mentions[turn.sources.back()], discourse.mentions[*tag.speaker])) {
    return false;
  }
  // Marks that close and at once open again have lost a paragraph break.
  if (last.words.end == quotation.words.begin) return last.runs_on;
  return discourse.parse.paragraph_of(last.words.begin) ==
         discourse.parse.paragraph_of(quotation.words.begin);
}

}  // namespace

std::optional<std::size_t> Conversation::neighbour(std::size_t at, int offset) const {
  const auto other = static_cast<std::ptrdiff_t>(at) + offset;
  if (other < 0 || other >= std::ssize(turns)) return std::nullopt;
  for (auto step = std::min<std::size_t>(at, other); step < std::max<std::size_t>(at, other); ++step) {
    if (turns[step + 1].words().begin - turns[step].words().end > kLongestPause) return std::nullopt;
  }
  return other;
}

Conversation find_turns(const Discourse& discourse) {
  std::vector<Turn> turns;
  for (const Quotation& quotation : discourse.quotations) {
    const SpeechTag tag = read_speech_tag(discourse, quotation);
    if (!tag.is_speech) continue;
    if (turns.empty() || !goes_on(discourse, turns.back(), quotation, tag)) {
      const bool at_once =
          !turns.empty() && (quotation.words.begin == turns.back().words().end ||
                             discourse.parse.paragraph_of(turns.back().words().end - 1) + 1 ==
                                 discourse.parse.paragraph_of(quotation.words.begin));
      turns.push_back({.follows_at_once = at_once});
    }
    Turn& turn = turns.back();
    turn.quotations.push_back(&quotation);
    turn.tagged |= tag.tagged;
    if (tag.speaker) turn.sources.push_back(*tag.speaker);
    if (!turn.told) turn.told = tag.told;
    if (!turn.verb) turn.verb = tag.verb;
    if (!turn.called && !tag.vocatives.empty()) turn.called = tag.vocatives.front();
    turn.vocatives.insert(turn.vocatives.end(), tag.vocatives.begin(), tag.vocatives.end());
  }
  const auto addresses =
      std::ranges::count_if(turns, [&](const Turn& turn) { return addresses_someone(discourse, turn); });
  const bool is_dialogue = discourse.kind() != DocumentKind::prose || 4 * addresses >= std::ssize(turns);
  return {std::move(turns), is_dialogue};
}

}  // namespace connote
