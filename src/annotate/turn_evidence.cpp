#include "annotate/turn_evidence.h"

#include "annotate/speech_tags.h"
#include "text/speech_verbs.h"
#include "text/word_set.h"

namespace connote {
namespace {

constexpr std::uint32_t kWordsLookedAt = 100;

bool is_word(const Word& word) { return word.word_class != WordClass::punctuation; }

// How a turn opens and ends, and what its tag says of its place in the conversation.
void add_manner(const Parse& parse, const Turn& turn, std::vector<float>& evidence) {
  static const WordSet replies("reply answer return rejoin retort respond echo assent agree");
  static const WordSet goes_on("continue add resume repeat go pursue proceed persist");
  static const WordSet breaks_in("interrupt interpose put break");
  static const WordSet answers("yes no oh ah well certainly indeed nay not very of true never");
  static const WordSet connects("and but because or besides then so now");
  static const WordSet cut_off("-- — - ---- ... … ,");
  const std::string_view verb = turn.verb ? std::string_view(parse[*turn.verb].lemma) : "";
  const WordRange words = turn.words();
  const std::string& opening = parse[words.begin + (words.size() > 1 && !is_word(parse[words.begin]))].folded;
  const std::string& ending = ending_of(parse, words).folded;
  append(evidence, turn.tagged, replies.contains(verb), goes_on.contains(verb), breaks_in.contains(verb),
         answers.contains(opening), connects.contains(opening), ending == "?", cut_off.contains(ending),
         turn.called.has_value(), size_of(words.size()));
}

// A chapter's heading, or a row of stars, has no stop.
bool has_heading(const Parse& parse, std::size_t first, std::size_t end) {
  constexpr std::uint32_t kLongestHeading = 3;
  for (std::size_t at = first; at < end; ++at) {
    const WordRange paragraph = parse.paragraphs()[at];
    if (parse[paragraph.begin].folded == "chapter" ||
        (paragraph.size() <= kLongestHeading && parse[paragraph.begin].word_class != WordClass::pronoun))
      return true;
  }
  return false;
}

// What parts a turn from the next.
void add_gap(const Parse& parse, const Turn& turn, const Turn& next, std::vector<float>& evidence) {
  const std::size_t above = parse.paragraph_of(turn.words().end - 1);
  const std::size_t below = parse.paragraph_of(next.words().begin);
  append(evidence, next.follows_at_once, above == below, below == above + 2,
         has_heading(parse, above + 1, below), nearness(next.words().begin - turn.words().end, 30),
         nearness(next.words().begin - turn.words().end, 200));
}

void add_own(const Discourse& discourse, const Turn& turn, std::vector<float>& evidence) {
  const Parse& parse = discourse.parse;
  const WordRange words = turn.words();
  const FoundMention* tag = turn.sources.empty() ? nullptr : &discourse.mentions[turn.sources[0]];
  const auto has_form = [&](MentionForm form) { return tag && tag->form == form; };
  const auto has_pronoun = [&](Pronoun pronoun) {
    const WordRange inside =
        discourse.mentions.within({words.begin, std::min(words.end, words.begin + kWordsLookedAt)});
    for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
      if (discourse.mentions[index].pronoun == pronoun) return true;
    }
    return false;
  };
  const WordRange paragraphs = paragraphs_of(parse, turn);
  const std::string_view before = words.begin > 0 ? std::string_view(parse[words.begin - 1].folded) : "";
  append(evidence, has_form(MentionForm::name), has_form(MentionForm::noun), has_form(MentionForm::pronoun),
         tag && tag->pronoun == Pronoun::i, turn.verb && is_speech_verb(parse[*turn.verb].lemma),
         turn.told.has_value(), turn.called && discourse.mentions[*turn.called].names_person(),
         has_pronoun(Pronoun::i), has_pronoun(Pronoun::you), paragraphs.begin < words.begin,
         words.end < paragraphs.end, turn.quotations.size() > 1,
         before == ":" || before == "--" || before == ",");
}

}  // namespace

WordRange paragraphs_of(const Parse& parse, const Turn& turn) {
  const auto of = [&](std::uint32_t word) { return parse.paragraphs()[parse.paragraph_of(word)]; };
  return {of(turn.words().begin).begin, of(turn.words().end - 1).end};
}

std::vector<float> evidence_of_turn(const Discourse& discourse, const Conversation& conversation,
                                    const SpeechHabits& habits, std::size_t at) {
  constexpr std::size_t kOfManner = 10;
  constexpr std::size_t kOfGap = 6;
  const std::vector<Turn>& turns = conversation.turns;
  // Before the first turn the positions wrap around, and so are past the last too.
  const auto exists = [&](std::size_t other) { return other < turns.size(); };
  std::vector<float> evidence;
  const auto skip = [&](std::size_t count) { evidence.resize(evidence.size() + count); };
  add_own(discourse, turns[at], evidence);
  for (const std::size_t other : {at - 1, at, at + 1})
    exists(other) ? add_manner(discourse.parse, turns[other], evidence) : skip(kOfManner);
  for (const std::size_t other : {at - 2, at - 1, at, at + 1}) {
    exists(other) && exists(other + 1) ? add_gap(discourse.parse, turns[other], turns[other + 1], evidence)
                                       : skip(kOfGap);
  }
  for (const std::size_t other : {at - 2, at - 1, at + 1})
    append(evidence, exists(other) ? habits.echo(at, other) : 0);
  append(evidence, conversation.is_dialogue, nearness(discourse.parse.size(), 5000));
  return evidence;
}

}  // namespace connote
