#include "annotate/found_mentions.h"

#include <algorithm>
#include <array>

#include "annotate/name_types.h"
#include "text/person_name.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

constexpr std::uint32_t kLongestPhrase = 12;

bool is_capitalised(const Parse& parse, std::uint32_t word) {
  const LetterCase letters = letter_case(parse.written(word));
  return letters == LetterCase::capitalised || letters == LetterCase::upper;
}

// A head, and the unbroken run of words before it that depend on it as parts of a noun phrase do.
WordRange phrase_of(const Parse& parse, std::uint32_t head) {
  WordRange phrase{head, head + 1};
  const auto belongs = [&](std::uint32_t word) {
    while (parse[word].head != head && parse[word].relation != Relation::root) word = parse[word].head;
    constexpr std::array kParts = {Relation::det,    Relation::amod,      Relation::compound,
                                   Relation::nummod, Relation::nmod_poss, Relation::nmod_desc};
    return parse[word].head == head && std::ranges::find(kParts, parse[word].relation) != kParts.end();
  };
  const std::uint32_t first = parse.sentence_of(head).begin;
  while (phrase.begin > first && phrase.size() < kLongestPhrase && belongs(phrase.begin - 1)) --phrase.begin;
  while (phrase.begin < head && parse[phrase.begin].word_class == WordClass::punctuation) ++phrase.begin;
  return phrase;
}

// "The king", or the first word of "King Olaf", though the tagger takes it for a name of its own.
bool is_mere_title(const Parse& parse, std::uint32_t word) {
  if (!is_title(parse[word].folded) || name_around(parse.reading().words, word).size() > 1) return false;
  return !is_capitalised(parse, word) ||
         (word + 1 < parse.sentence_of(word).end && parse[word + 1].name == EntityType::person);
}

// Storms, ships and the like bear people's names.
bool is_named_after_someone(const Parse& parse, WordRange name) {
  static const WordSet things(
      "hurricane typhoon cyclone storm superstorm uss hms rms operation mount lake fort");
  if (name.begin == parse.sentence_of(name.begin).begin) return false;
  const std::uint32_t before = name.begin - 1;
  return things.contains(parse[before].folded) && is_capitalised(parse, before) &&
         parse[before].name != EntityType::person;
}

// The name that a mention's head is part of or a title to, without its titles. Empty if there is none.
WordRange name_of(const Parse& parse, const MentionHead& marked) {
  const std::span<const Word> words = parse.reading().words;
  const std::uint32_t head = marked.word;
  static const WordSet party_members("democrat republican tory conservative liberal independent");
  if (marked.type == EntityType::person && party_members.contains(parse[head].folded) &&
      name_around(words, head).size() == 1)
    return {};
  if (marked.type == EntityType::person && is_mere_title(parse, head)) return {};
  if (parse[head].name) return name_around(words, head);
  if (parse[head].word_class != WordClass::proper_noun) return {};
  WordRange name{head, head + 1};
  while (name.end < parse.sentence_of(head).end && parse[name.end].relation == Relation::flat) ++name.end;
  if (marked.type != EntityType::person || parse[head].form == Form::plural_name) {
    while (name.begin > 0 && parse[name.begin - 1].relation == Relation::compound &&
           name.contains(parse[name.begin - 1].head) &&
           parse[name.begin - 1].word_class == WordClass::proper_noun) {
      --name.begin;
    }
    return name;
  }
  if (head > 0 && is_title(parse[head - 1].folded) && !is_title(parse[head].folded)) return name;
  // "A Democrat", "the President" and "Smith, Democrat of Ohio" describe.
  const bool stands_alone = std::ranges::none_of(parse.children(head), [&](std::uint32_t child) {
    const Relation relation = parse[child].relation;
    return relation == Relation::det || relation == Relation::compound || relation == Relation::amod ||
           relation == Relation::cop;
  });
  const Relation relation = parse[head].relation;
  const bool is_role =
      relation == Relation::appos || relation == Relation::compound || relation == Relation::nmod_desc;
  return stands_alone && !is_role && !is_title(parse[name.end - 1].folded) ? name : WordRange{};
}

// The tagger at times cuts a name in two after its first word: "Vice President Ann" and "Lowell".
WordRange with_other_half(const Parse& parse, WordRange name) {
  const auto is_cut = [&](std::uint32_t second) {
    const Word& first = parse[second - 1];
    const bool joined = parse[second].relation == Relation::flat || first.relation == Relation::compound;
    return joined && first.name == EntityType::person && first.starts_name &&
           first.sentence == parse[second].sentence && parse[second].name == EntityType::person &&
           share_of_girls(first.folded);
  };
  if (name.begin > 0 && is_cut(name.begin)) return {name.begin - 1, name.end};
  if (name.size() == 1 && name.end < parse.size() && is_cut(name.end))
    return {name.begin, name_around(parse.reading().words, name.end).end};
  return name;
}

// Adds the titles before a person's name and the "Jr." after it.
WordRange with_titles(const Parse& parse, WordRange name) {
  static const WordSet suffixes("jr. jr sr. sr ii iii");
  const WordRange sentence = parse.sentence_of(name.begin);
  // Text that was once split into tokens has "O ' Neill".
  if (name.begin >= sentence.begin + 2 && parse[name.begin - 1].folded == "'" &&
      parse.written(name.begin - 2) == "O")
    name.begin -= 2;
  while (name.begin > sentence.begin && is_title(parse[name.begin - 1].folded) &&
         is_capitalised(parse, name.begin - 1)) {
    --name.begin;
  }
  const std::uint32_t next = name.end + (name.end < sentence.end && parse[name.end].folded == ",");
  if (next < sentence.end && suffixes.contains(parse[next].folded)) name.end = next + 1;
  return name;
}

// The tagger's name may take in a stray mark, a possessive or a description.
WordRange trimmed(const Parse& parse, WordRange name, const MentionHead& marked) {
  const auto is_stray = [&](std::uint32_t word) {
    const bool possessive =
        marked.type == EntityType::person && (parse[word].folded == "'s" || parse.written(word) == "s");
    return word != marked.word && (parse[word].word_class == WordClass::punctuation || possessive);
  };
  // "Pike the butcher" is Pike, but "Vincent van Gogh" is whole. A caption may run on into the name again.
  const auto is_description = [&](std::uint32_t word) {
    const bool common = parse[word].word_class == WordClass::noun || parse[word].folded == "of";
    const bool again = marked.word > 0 && is_title(parse[word].folded) &&
                       parse[word].folded == parse[marked.word - 1].folded;
    return parse[word - 1].folded != "-" &&
           (again || parse[word].folded == "the" || (common && !is_capitalised(parse, word)));
  };
  for (std::uint32_t word = name.begin + 1; marked.type == EntityType::person && word < name.end; ++word) {
    if (word > marked.word && is_description(word)) name.end = word;
  }
  while (is_stray(name.begin)) ++name.begin;
  while (is_stray(name.end - 1)) --name.end;
  return name;
}

FoundMention describe(const Parse& parse, const MentionHead& marked) {
  const Word& head = parse[marked.word];
  FoundMention mention{.head = marked.word, .words = {marked.word, marked.word + 1}, .type = marked.type};
  mention.plural = head.form == Form::plural_noun || head.form == Form::plural_name;
  if (const Pronoun pronoun = pronoun_of(head.folded);
      pronoun != Pronoun::none && head.word_class != WordClass::proper_noun) {
    mention.form = MentionForm::pronoun;
    mention.pronoun = pronoun;
    mention.plural = pronoun == Pronoun::we || pronoun == Pronoun::they;
    mention.cue = pronoun == Pronoun::she ? Cue::female : pronoun == Pronoun::he ? Cue::male : Cue::none;
  } else if (head.word_class == WordClass::conjunction) {
    mention.coordination = mention.plural = true;
    const std::uint32_t first = parse[head.head].head;
    mention.words = {std::min(phrase_of(parse, first).begin, marked.word),
                     std::max(name_around(parse.reading().words, head.head).end, marked.word + 1)};
  } else if (const WordRange name = name_of(parse, marked); name.size() > 0) {
    mention.form = MentionForm::name;
    // "Chris Matthews" is one person, and "the Clintons" are not.
    if (head.name == EntityType::person)
      mention.plural &= parse.child(marked.word, Relation::det).has_value();
    mention.words = trimmed(parse, name, marked);
    if (mention.names_person() && is_named_after_someone(parse, mention.words)) {
      mention.type = EntityType::place;
      --mention.words.begin;
    }
    if (mention.names_person()) mention.words = with_titles(parse, with_other_half(parse, mention.words));
    mention.name = parse.written(mention.words);
    if (mention.names_person()) mention.cue = parse_person_name(mention.name).title_cue();
  } else {
    mention.words = phrase_of(parse, marked.word);
    if (marked.type == EntityType::person) mention.cue = noun_cue(fold(head.lemma));
  }
  return mention;
}

}  // namespace

FoundMentions::FoundMentions(const Document& document, const Parse& parse) : at_word_(parse.size(), kNone) {
  for (const MentionHead& marked : parse.reading().mentions) {
    at_word_[marked.word] = size();
    mentions_.push_back(describe(parse, marked));
  }
  const std::vector<EntityType> types = settle_types(document, parse, mentions_);
  for (std::uint32_t index = 0; index < size(); ++index) {
    if (types[index] == mentions_[index].type) continue;
    FoundMention retyped = describe(parse, {mentions_[index].head, types[index]});
    if (retyped.form == MentionForm::name) mentions_[index] = std::move(retyped);
  }
  for (std::uint32_t index = 0; index < size(); ++index) {
    const FoundMention& mention = mentions_[index];
    for (auto word = mention.words.begin; mention.form == MentionForm::name && word < mention.words.end;
         ++word) {
      if (at_word_[word] == kNone) at_word_[word] = index;
      // A title that was taken for a mention of its own.
      if (FoundMention& inner = mentions_[at_word_[word]]; inner.form == MentionForm::noun)
        inner.apposed_to = index;
    }
  }
  for (FoundMention& mention : mentions_) {
    const Word& head = parse[mention.head];
    const auto other = at_word(head.head);
    if (!other || &mentions_[*other] == &mention || mention.apposed_to) continue;
    const bool is_role = head.relation == Relation::nmod_desc ||
                         (head.relation == Relation::compound && mention.form == MentionForm::noun &&
                          mentions_[*other].names_person());
    const bool follows_role = head.relation == Relation::flat && mentions_[*other].form == MentionForm::noun;
    if ((is_role || follows_role || head.relation == Relation::appos) &&
        mention.type == mentions_[*other].type)
      mention.apposed_to = other;
  }
}

std::optional<std::uint32_t> FoundMentions::at_word(std::uint32_t word) const {
  return at_word_[word] == kNone ? std::nullopt : std::optional(at_word_[word]);
}

std::optional<std::uint32_t> FoundMentions::standing_for(const Parse& parse, std::uint32_t word) const {
  if (const auto own = at_word(word)) return own;
  const auto apposition = parse.child(word, Relation::appos);
  return apposition ? at_word(*apposition) : std::nullopt;
}

WordRange FoundMentions::within(WordRange words) const {
  const auto position = [&](std::uint32_t word) {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(mentions_, word, {}, &FoundMention::head) -
                                      mentions_.begin());
  };
  return {position(words.begin), position(words.end)};
}

}  // namespace connote
