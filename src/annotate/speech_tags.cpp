#include "annotate/speech_tags.h"

#include <algorithm>

#include "text/speech_verbs.h"
#include "text/unicode.h"

namespace connote {
namespace {

// The word outside quotations that has a role with a verb.
std::optional<std::uint32_t> participant(const Discourse& discourse, std::uint32_t verb, Role role) {
  for (const Argument& argument : discourse.parse.arguments_of(verb)) {
    if (argument.role == role && !discourse.in_quote(argument.word)) return argument.word;
  }
  if (role != Role::agent) return std::nullopt;
  // The subject of "asked a gentleman", straight after a quotation, is easily taken for an object.
  auto subject = discourse.parse.child(verb, Relation::nsubj);
  if (!subject && verb > 0 && discourse.in_quote(verb - 1))
    subject = discourse.parse.child(verb, Relation::obj);
  return subject && !discourse.in_quote(*subject) ? subject : std::nullopt;
}

std::optional<std::uint32_t> hearer_of(const Discourse& discourse, std::uint32_t verb) {
  if (const auto patient = participant(discourse, verb, Role::patient))
    return discourse.references.at_word(*patient);
  for (const std::uint32_t child : discourse.parse.children(verb)) {
    const auto marker = discourse.parse.child(child, Relation::case_marker);
    if (marker && discourse.parse[*marker].folded == "to") return discourse.references.at_word(child);
  }
  return std::nullopt;
}

// Whether it is whole sentences, as far as its punctuation shows.
bool stands_alone(const Parse& parse, WordRange words) {
  if (words.size() < 3) return false;
  const auto is_pause = [&](std::uint32_t word) { return parse[word].word_class == WordClass::punctuation; };
  const bool opens = words.begin == parse.sentence_of(words.begin).begin || is_pause(words.begin - 1);
  const bool has_subject =
      std::ranges::any_of(std::span(parse.reading().words).subspan(words.begin, words.size()), is_subject);
  return (opens && is_pause(words.end - 2)) || (has_subject && (opens || is_pause(words.end - 2)));
}

bool looks_like_title(const Parse& parse, WordRange words) {
  int capitalised = 0;
  for (std::uint32_t word = words.begin; word < words.end; ++word) {
    const LetterCase letters = letter_case(parse.written(word));
    if (letters == LetterCase::lower && parse[word].folded.size() > 3) return false;
    capitalised += letters == LetterCase::capitalised;
  }
  const Word& before = parse[words.begin - (words.begin > 0)];
  const bool in_clause =
      before.sentence == parse[words.begin].sentence && before.word_class != WordClass::punctuation;
  return capitalised > 0 && in_clause && !is_speech_verb(before.lemma);
}

// The verb that reports a quotation: a verb of speech in the tree above it, else beside it, else any above
// it.
std::optional<std::uint32_t> reporting_verb(const Discourse& discourse, WordRange words, bool whole) {
  const Parse& parse = discourse.parse;
  WordRange around{parse.sentence_of(words.begin).begin, parse.sentence_of(words.end - 1).end};
  if (around.begin > 0 && parse[around.begin - 1].folded == ":")
    around.begin = parse.sentence_of(around.begin - 1).begin;
  std::vector<std::uint32_t> above;
  for (std::uint32_t word = words.begin + 1; word + 1 < words.end; ++word) {
    if (words.contains(parse[word].head) || parse[word].word_class == WordClass::punctuation) continue;
    for (std::uint32_t at = word; parse[at].relation != Relation::root;) above.push_back(at = parse[at].head);
  }
  std::optional<std::uint32_t> best;
  std::tuple<bool, bool, int> best_rank;
  for (std::uint32_t verb = around.begin; verb < around.end; ++verb) {
    if (words.contains(verb) || parse[verb].word_class != WordClass::verb || discourse.in_quote(verb))
      continue;
    const bool speaks = is_speech_verb(parse[verb].lemma);
    const bool governs = std::ranges::find(above, verb) != above.end() || words.contains(parse[verb].head);
    const int distance = static_cast<int>(verb < words.begin ? words.begin - verb : verb + 1 - words.end);
    if (!(whole ? speaks || governs : speaks && governs) || !participant(discourse, verb, Role::agent))
      continue;
    const std::tuple rank{speaks, governs || distance <= 3, -distance};
    if (!best || rank > best_rank) std::tie(best, best_rank) = std::pair(verb, rank);
  }
  return best;
}

// The source of "according to Ward", in a quotation's first or last sentence.
std::optional<std::uint32_t> cited_source(const Discourse& discourse, WordRange words) {
  const Parse& parse = discourse.parse;
  for (auto word = parse.sentence_of(words.begin).begin; word < parse.sentence_of(words.end - 1).end;
       ++word) {
    if (parse[word].folded == "according" && !discourse.in_quote(word))
      return source_at(discourse, parse[word].head);
  }
  return std::nullopt;
}

std::optional<std::uint32_t> vocative_in(const Discourse& discourse, WordRange words) {
  const WordRange inside = discourse.references.within(words);
  for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
    const Reference& reference = discourse.references[index];
    if (discourse.parse[reference.head].relation == Relation::vocative &&
        reference.form != MentionForm::pronoun)
      return index;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::uint32_t> source_at(const Discourse& discourse, std::uint32_t word) {
  if (const auto own = discourse.references.standing_for(discourse.parse, word)) return own;
  const auto owner = discourse.parse.child(word, Relation::nmod_poss);
  return owner ? discourse.references.at_word(*owner) : std::nullopt;
}

SpeechTag read_speech_tag(const Discourse& discourse, const Quotation& quotation) {
  SpeechTag tag{.called = vocative_in(discourse, quotation.words)};
  if (quotation.cast) return tag;
  if (quotation.label) {
    tag.speaker = discourse.references.at_word(*quotation.label);
    tag.is_speech = tag.tagged = tag.speaker.has_value();
    return tag;
  }
  if (looks_like_title(discourse.parse, quotation.words)) return {.is_speech = false};
  const bool whole = stands_alone(discourse.parse, quotation.words);
  if (const auto verb = reporting_verb(discourse, quotation.words, whole)) {
    tag.speaker = source_at(discourse, *participant(discourse, *verb, Role::agent));
    if (is_speech_verb(discourse.parse[*verb].lemma)) tag.told = hearer_of(discourse, *verb);
    tag.tagged = tag.speaker || is_speech_verb(discourse.parse[*verb].lemma);
  }
  if (!tag.speaker) tag.speaker = cited_source(discourse, quotation.words);
  tag.tagged |= tag.speaker.has_value();
  tag.is_speech = whole || tag.tagged;
  return tag;
}

std::optional<std::uint32_t> narrated_subject(const Discourse& discourse, WordRange sentence) {
  for (std::uint32_t word = sentence.begin; word < sentence.end; ++word) {
    if (!is_subject(discourse.parse[word]) || discourse.in_quote(word)) continue;
    if (discourse.parse[discourse.parse[word].head].relation != Relation::root) continue;
    const auto subject = source_at(discourse, word);
    if (subject && discourse.references[*subject].type != EntityType::place) return subject;
  }
  return std::nullopt;
}

}  // namespace connote
