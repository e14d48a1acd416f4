#include "annotate/indirect_speech.h"

#include <algorithm>

#include "annotate/speech_tags.h"
#include "text/speech_verbs.h"
#include "text/word_set.h"

namespace connote {
namespace {

bool has_content(const Word& word) {
  using enum WordClass;
  constexpr std::array kClasses = {adjective, adverb, noun, numeral, pronoun, proper_noun, verb};
  return std::ranges::find(kClasses, word.word_class) != kClasses.end();
}

// Without the punctuation at its ends. Empty if it says nothing, as the "that" or "and" beside a quotation.
WordRange trimmed(const Parse& parse, WordRange words) {
  if (std::ranges::none_of(std::span(parse.reading().words).subspan(words.begin, words.size()), has_content))
    return {};
  while (parse[words.begin].word_class == WordClass::punctuation) ++words.begin;
  while (parse[words.end - 1].word_class == WordClass::punctuation) --words.end;
  return words;
}

// Whether a verb is one of saying aloud or of writing.
bool says(const Parse& parse, std::uint32_t verb) {
  static const WordSet silent("think wonder recall muse conclude begin return call laugh sigh stress note");
  static const WordSet also(
      "inform assure beg request recommend mention propose swear hint advise order bid");
  const std::string& lemma = parse[verb].lemma;
  const bool to_oneself = std::ranges::any_of(parse.children(verb), [&](std::uint32_t child) {
    return parse[child].folded.ends_with("self") &&
           (parse[child].relation == Relation::obl || lemma == "tell" || lemma == "ask");
  });
  return parse[verb].word_class == WordClass::verb && !to_oneself &&
         ((is_speech_verb(lemma) && !silent.contains(lemma)) || also.contains(lemma));
}

// The model has learned from news, where nearly every clause beside a source is speech. In a story the words
// must be a clause of a verb of saying, or have such a verb set into them.
bool is_reported(const Discourse& discourse, WordRange words, std::uint32_t source) {
  const Parse& parse = discourse.parse;
  if (std::ranges::any_of(parse.children(source),
                          [&](std::uint32_t child) { return parse[child].folded == "according"; }))
    return true;
  if (parse[words.begin].word_class == WordClass::conjunction) return false;
  // A verb that reports a quotation is easily given the narration beside it too.
  const WordRange sentence = parse.sentence_of(source);
  const bool has_quotation = discourse.in_quote(sentence.begin) || discourse.in_quote(sentence.end - 1);
  for (std::uint32_t word = words.begin; word < words.end; ++word) {
    const Word& own = parse[word];
    if (words.contains(own.head) || !says(parse, own.head)) continue;
    const auto marker = parse.child(word, Relation::mark);
    const std::string_view mark = marker ? std::string_view(parse[*marker].folded) : "";
    if (mark == "that" || mark == "whether" || (mark == "if" && parse[own.head].lemma == "ask")) return true;
    if (!has_quotation && (own.relation == Relation::ccomp || own.relation == Relation::xcomp)) return true;
  }
  const std::uint32_t verb = parse[source].head;
  const bool is_aside =
      parse[verb].relation == Relation::parataxis || parse[verb].relation == Relation::advcl;
  return is_aside && !has_quotation && words.contains(parse[verb].head) && says(parse, verb) &&
         !parse.child(verb, Relation::ccomp);
}

}  // namespace

std::vector<Speech> find_indirect_speech(const Discourse& discourse, const Conversation& conversation,
                                         std::span<const Speech> direct) {
  std::vector<WordRange> spoken;
  std::ranges::transform(direct, std::back_inserter(spoken), &Speech::words);
  constexpr std::size_t kFewestTurns = 8;
  const bool is_story = discourse.kind() != DocumentKind::prose ||
                        (conversation.is_dialogue && conversation.turns.size() >= kFewestTurns);
  std::vector<Speech> found;
  for (const auto& [words, source] : discourse.parse.reading().attributions) {
    if (range_holding(spoken, source) || (is_story && !is_reported(discourse, words, source))) continue;
    for (std::uint32_t begin = words.begin; begin < words.end;) {
      const auto next = std::ranges::upper_bound(spoken, begin, {}, &WordRange::end);
      const std::uint32_t end = next == spoken.end() ? words.end : std::clamp(next->begin, begin, words.end);
      if (const WordRange part = trimmed(discourse.parse, {begin, end}); part.size() > 0)
        found.push_back(
            {.words = part, .speaker = source_at(discourse, source), .kind = QuoteKind::indirect});
      begin = next == spoken.end() ? words.end : next->end;
    }
  }
  return found;
}

}  // namespace connote
