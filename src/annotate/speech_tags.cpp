#include "annotate/speech_tags.h"

#include <algorithm>

#include "text/speech_verbs.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

bool is_pause(const Word& word) { return word.word_class == WordClass::punctuation; }

// The word outside quotations that has a role with a verb.
std::optional<std::uint32_t> participant(const Discourse& discourse, std::uint32_t verb, Role role) {
  for (const Argument& argument : discourse.parse.arguments_of(verb)) {
    if (argument.role == role && !discourse.in_quote(argument.word)) return argument.word;
  }
  return std::nullopt;
}

// The dependent of a word that one of some prepositions brings in.
std::optional<std::uint32_t> mention_after(const Discourse& discourse, std::uint32_t word,
                                           const WordSet& prepositions) {
  for (const std::uint32_t child : discourse.parse.children(word)) {
    const auto marker = discourse.parse.child(child, Relation::case_marker);
    if (!marker || !prepositions.contains(discourse.parse[*marker].folded)) continue;
    if (const auto found = discourse.mentions.standing_for(discourse.parse, child)) return found;
  }
  return std::nullopt;
}

bool is_speech_noun(const Word& word) {
  static const WordSet nouns(
      "voice answer reply response retort rejoinder remark comment observation exclamation cry shout whisper "
      "question inquiry enquiry word statement message letter note email post tweet");
  return word.word_class == WordClass::noun && nouns.contains(word.lemma);
}

// Whether it is whole sentences, as far as its punctuation shows.
bool stands_alone(const Parse& parse, WordRange words) {
  if (words.size() < 3) return false;
  const bool opens = words.begin == parse.sentence_of(words.begin).begin || is_pause(parse[words.begin - 1]);
  const bool has_subject =
      std::ranges::any_of(std::span(parse.reading().words).subspan(words.begin, words.size()), is_subject);
  const bool closes = is_pause(ending_of(parse, words));
  return (opens && closes) || (has_subject && (opens || closes));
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

// A quotation's first and last sentences, and one that leads up to it with no full stop.
WordRange sentences_around(const Discourse& discourse, WordRange words) {
  static const WordSet lead_ins(": , -- — –");
  const Parse& parse = discourse.parse;
  WordRange around{parse.sentence_of(words.begin).begin, parse.sentence_of(words.end - 1).end};
  if (around.begin == 0 || discourse.in_quote(around.begin - 1)) return around;
  const Word& before = parse[around.begin - 1];
  if (lead_ins.contains(before.folded) ||
      (before.word_class == WordClass::verb && is_speech_verb(before.lemma)))
    around.begin = parse.sentence_of(around.begin - 1).begin;
  return around;
}

// The verb that reports a quotation: a verb of speech in the tree above it, else beside it, else any above
// it.
std::optional<std::uint32_t> reporting_verb(const Discourse& discourse, WordRange words, bool whole) {
  const Parse& parse = discourse.parse;
  const WordRange around = sentences_around(discourse, words);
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
    if (!(whole ? speaks || governs : speaks && governs) || !doer_of(discourse, verb)) continue;
    const std::tuple rank{speaks, governs || distance <= 4, -distance};
    if (!best || rank > best_rank) std::tie(best, best_rank) = std::pair(verb, rank);
  }
  return best;
}

// The source of "according to Ward" or "was Ward's answer", in the sentences around a quotation.
std::optional<std::uint32_t> cited_source(const Discourse& discourse, WordRange words, bool whole) {
  constexpr std::uint32_t kNear = 8;
  const Parse& parse = discourse.parse;
  const WordRange around = sentences_around(discourse, words);
  for (std::uint32_t word = around.begin; word < around.end; ++word) {
    const bool is_near = word + kNear >= words.begin && word < words.end + kNear;
    const bool cites = parse[word].folded == "according";
    if (!(cites || (whole && is_near && is_speech_noun(parse[word]))) || discourse.in_quote(word)) continue;
    if (const auto source = source_at(discourse, cites ? parse[word].head : word)) return source;
  }
  return std::nullopt;
}

// The parser takes many a vocative for an apposition, or for the next of a list.
bool is_vocative(const Discourse& discourse, std::uint32_t index) {
  const Parse& parse = discourse.parse;
  const FoundMention& mention = discourse.mentions[index];
  const Word& head = parse[mention.head];
  if (mention.form == MentionForm::pronoun || mention.coordination) return false;
  if (head.relation == Relation::vocative) return true;
  if (mention.type != EntityType::person || head.relation == Relation::root || is_subject(head) ||
      parse.child(mention.head, Relation::det) || !is_set_off(discourse, index))
    return false;
  const auto owner = parse.child(mention.head, Relation::nmod_poss);
  const auto above = discourse.mentions.at_word(head.head);
  return (!owner || parse[*owner].folded == "my") &&
         (!above || discourse.mentions[*above].type != EntityType::person ||
          discourse.mentions[*above].is_speech_role());
}

std::vector<std::uint32_t> vocatives_in(const Discourse& discourse, WordRange words) {
  const WordRange inside = discourse.mentions.within(words);
  std::vector<std::uint32_t> found;
  for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
    if (is_vocative(discourse, index)) found.push_back(index);
  }
  return found;
}

// Of the names in a label, the first.
std::optional<std::uint32_t> named_by(const Discourse& discourse, WordRange label) {
  const WordRange inside = discourse.mentions.within(label);
  for (std::uint32_t index = inside.begin; index < inside.end; ++index) {
    if (discourse.mentions[index].form == MentionForm::name) return index;
  }
  return inside.size() > 0 ? std::optional(inside.begin) : std::nullopt;
}

}  // namespace

std::optional<std::uint32_t> source_at(const Discourse& discourse, std::uint32_t word) {
  static const WordSet of_origin("from by");
  static const WordSet of_voice("from by of");
  const Parse& parse = discourse.parse;
  if (const auto own = discourse.mentions.standing_for(parse, word)) return own;
  if (const auto owner = parse.child(word, Relation::nmod_poss)) return discourse.mentions.at_word(*owner);
  return mention_after(discourse, word, parse[word].lemma == "voice" ? of_voice : of_origin);
}

std::optional<std::uint32_t> doer_of(const Discourse& discourse, std::uint32_t verb) {
  const Parse& parse = discourse.parse;
  const auto narrated = [&](std::optional<std::uint32_t> word) {
    return word && !discourse.in_quote(*word) ? word : std::nullopt;
  };
  const bool is_gerund = parse[verb].form == Form::gerund && !parse.child(verb, Relation::nsubj);
  // "Quoted the mayor as saying".
  for (std::uint32_t word = verb;
       is_gerund && verb > 0 && parse[verb - 1].folded == "as" && word-- > parse.sentence_of(verb).begin;) {
    if (parse[word].lemma != "quote" && parse[word].lemma != "cite") continue;
    if (const auto quoted = participant(discourse, word, Role::patient)) return quoted;
  }
  if (const auto agent = participant(discourse, verb, Role::agent)) return agent;
  if (const auto subject = narrated(parse.child(verb, Relation::nsubj))) return subject;
  // The subject of "asked a gentleman", straight after a quotation, is easily taken for an object.
  if (verb > 0 && discourse.in_quote(verb - 1)) return narrated(parse.child(verb, Relation::obj));
  // "Broke in by crying".
  return is_gerund ? narrated(parse.child(parse[verb].head, Relation::nsubj)) : std::nullopt;
}

std::optional<std::uint32_t> hearer_of(const Discourse& discourse, std::uint32_t verb) {
  static const WordSet towards("to at toward towards");
  const auto patient = participant(discourse, verb, Role::patient);
  const auto direct = patient ? discourse.mentions.at_word(*patient) : std::nullopt;
  return direct ? direct : mention_after(discourse, verb, towards);
}

SpeechTag read_speech_tag(const Discourse& discourse, const Quotation& quotation) {
  if (quotation.is_anonymous) return {};
  SpeechTag tag{.vocatives = vocatives_in(discourse, quotation.words)};
  if (quotation.cast) return tag;
  if (quotation.label) {
    tag.speaker = named_by(discourse, *quotation.label);
    tag.tagged = true;
    return tag;
  }
  if (!quotation.follows_dash && looks_like_title(discourse.parse, quotation.words))
    return {.is_speech = false};
  const bool whole = quotation.follows_dash || stands_alone(discourse.parse, quotation.words);
  tag.verb = reporting_verb(discourse, quotation.words, whole);
  tag.tagged = tag.verb && is_speech_verb(discourse.parse[*tag.verb].lemma);
  if (tag.verb) tag.speaker = source_at(discourse, *doer_of(discourse, *tag.verb));
  if (tag.tagged) tag.told = hearer_of(discourse, *tag.verb);
  if (!tag.tagged || !tag.speaker) {
    if (const auto cited = cited_source(discourse, quotation.words, whole)) tag.speaker = cited;
  }
  tag.tagged |= tag.speaker.has_value();
  tag.is_speech = whole || tag.tagged;
  return tag;
}

std::optional<std::uint32_t> narrated_subject(const Discourse& discourse, WordRange sentence) {
  for (std::uint32_t word = sentence.begin; word < sentence.end; ++word) {
    if (!is_subject(discourse.parse[word]) || discourse.in_quote(word)) continue;
    if (discourse.parse[discourse.parse[word].head].relation != Relation::root) continue;
    const auto subject = source_at(discourse, word);
    if (subject && discourse.mentions[*subject].type != EntityType::place) return subject;
  }
  return std::nullopt;
}

bool is_set_off(const Discourse& discourse, std::uint32_t mention) {
  static const WordSet greetings("oh o ah dear dearest my hello yes no");
  const Parse& parse = discourse.parse;
  WordRange words = discourse.mentions[mention].words;
  const WordRange sentence = parse.sentence_of(words.begin);
  while (words.begin > sentence.begin && (greetings.contains(parse[words.begin - 1].folded) ||
                                          parse[words.begin - 1].relation == Relation::amod))
    --words.begin;
  return (words.begin == sentence.begin || is_pause(parse[words.begin - 1])) &&
         (words.end >= sentence.end || is_pause(parse[words.end]));
}

const Word& ending_of(const Parse& parse, WordRange quotation) {
  static const WordSet marks("\" ” ' '' » “");
  return parse[quotation.end - 1 - (quotation.size() > 1 && marks.contains(parse[quotation.end - 1].folded))];
}

}  // namespace connote
