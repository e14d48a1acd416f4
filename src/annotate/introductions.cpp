#include "annotate/introductions.h"

#include <algorithm>
#include <array>

#include "annotate/events.h"
#include "text/unicode.h"
#include "text/word_set.h"

// The parser has seen few such lists, so they are read by their punctuation.
namespace connote {
namespace {

// "34" for itself, "30s" for "30s", "thirties" and "thirtyish", and "9" for "nine".
std::optional<std::string> age_at(const Parse& parse, std::uint32_t word, WordRange item) {
  constexpr std::array<std::string_view, 19> kSmall = {
      "one",     "two",     "three",     "four",     "five",    "six",      "seven",
      "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen", "fourteen",
      "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
  constexpr std::array<std::string_view, 8> kTens = {"twent", "thirt",  "fort",  "fift",
                                                     "sixt",  "sevent", "eight", "ninet"};
  static const WordSet vague("s 's ish something ies yish ysomething");
  const auto folded = [&](std::uint32_t at) {
    return at < item.end ? std::string_view(parse[at].folded) : "";
  };
  const std::string_view own = folded(word);
  const std::string_view next = folded(word + 1 + (folded(word + 1) == "-"));
  const auto small = [&](std::string_view number) {
    return (std::ranges::find(kSmall, number) - kSmall.begin() + 1) % 20;
  };
  if (own.ends_with("teens")) return "teens";
  if (small(own) > 0) return std::to_string(small(own));
  std::size_t length = std::min(own.find_first_not_of("0123456789"), own.size());
  std::string years(own.substr(0, length));
  for (std::size_t tens = 0; tens < kTens.size() && length == 0; ++tens) {
    if (!own.starts_with(kTens[tens])) continue;
    const bool is_plain = own.substr(kTens[tens].size()) == "y";
    length = kTens[tens].size() + is_plain;
    years = std::to_string(10 * (tens + 2) + (is_plain ? small(next) : 0));
  }
  const std::string_view rest = own.substr(length);
  if (length == 0 || years.size() > 2 || !(rest.empty() || vague.contains(rest))) return std::nullopt;
  return rest.empty() && !vague.contains(next) ? years : years + "s";
}

// An item gives an age if it ends in one, or in one and "years old". "A man in his forties" does, and "six
// feet tall" does not.
std::optional<FoundDescriptor> age_in(const Parse& parse, WordRange item) {
  static const WordSet before(
      "is aged age about around nearly almost barely maybe early mid late his her their - now");
  static const WordSet after("years year yrs old of age 's s - ish something or so");
  static const WordSet before_years("' `");
  if (before_years.contains(parse[item.begin - 1].folded)) return std::nullopt;
  for (std::uint32_t word = item.begin; word < item.end; ++word) {
    if (word > item.begin && !before.contains(parse[word - 1].folded)) continue;
    const auto age = age_at(parse, word, item);
    std::uint32_t end = word + 1;
    while (age && end < item.end && (after.contains(parse[end].folded) || age_at(parse, end, item))) ++end;
    if (age && end == item.end)
      return FoundDescriptor{.word = word, .descriptor = {parse[word].span, "aged " + *age}};
  }
  return std::nullopt;
}

bool is_finite_verb(const Word& word) {
  return word.form == Form::third_person || word.form == Form::present || word.form == Form::modal;
}

// An item's adjectives, up to a preposition, or its noun if that is a person: "pale and lanky", "a tired
// nurse".
void add_words(const Discourse& discourse, WordRange item, std::vector<FoundDescriptor>& found) {
  const Parse& parse = discourse.parse;
  std::vector<FoundDescriptor> own;
  for (std::uint32_t at = item.begin; at < item.end && parse[at].word_class != WordClass::adposition; ++at) {
    const Word& word = parse[at];
    const bool is_participle = word.form == Form::participle || word.form == Form::past;
    const bool is_compound = at + 1 < item.end && parse[at + 1].folded == "-";
    if (word.name || word.word_class == WordClass::pronoun) return;
    if (is_compound) continue;
    if (at > item.begin + 1 && parse[at - 1].folded == "-") {
      own.push_back(
          {.word = at, .descriptor = {parse.span({at - 2, at + 1}), fold(parse.written({at - 2, at + 1}))}});
    } else if (word.word_class == WordClass::adjective ||
               (is_participle &&
                (at + 1 == item.end || parse[at + 1].word_class == WordClass::conjunction))) {
      own.push_back(
          {.word = at, .descriptor = {word.span, (is_negated(parse, at) ? "not " : "") + word.folded}});
    } else if (word.word_class == WordClass::noun && word.relation != Relation::compound) {
      // "Dark hair" is not a dark person.
      const auto mention = discourse.mentions.at_word(at);
      if (!mention || discourse.mentions[*mention].type != EntityType::person) return;
      own.push_back(
          {.word = at, .descriptor = {word.span, fold(word.lemma), DescriptorRelation::apposition}});
      break;
    }
  }
  // They come first, as of two descriptors for one word the first is kept.
  found.insert(found.begin(), own.begin(), own.end());
}

// The words up to the next comma, bracket or dash. A hyphen parts nothing.
WordRange item_at(const Parse& parse, std::uint32_t begin, std::uint32_t end) {
  const auto parts = [&](std::uint32_t word) {
    const bool is_hyphen = parse[word].folded == "-" && parse[word - 1].span.end == parse[word].span.begin;
    return letter_case(parse[word].folded) == LetterCase::none &&
           !is_ascii_alphanumeric(parse[word].folded[0]) && !is_hyphen;
  };
  while (begin < end && parts(begin)) ++begin;
  WordRange item{begin, begin};
  while (item.end < end && !parts(item.end)) ++item.end;
  return item;
}

}  // namespace

void add_introduction(const Discourse& discourse, std::uint32_t mention,
                      std::vector<FoundDescriptor>& found) {
  constexpr std::uint32_t kLongestList = 40;
  const Parse& parse = discourse.parse;
  const FoundMention& person = discourse.mentions[mention];
  if (discourse.kind() != DocumentKind::screenplay || person.type != EntityType::person ||
      person.form == MentionForm::pronoun || letter_case(parse.written(person.head)) != LetterCase::upper ||
      discourse.is_quoted(mention))
    return;
  const std::uint32_t end = std::min(parse.sentence_of(person.head).end, person.words.end + kLongestList);
  for (WordRange item = item_at(parse, person.words.end, end); item.size() > 0;
       item = item_at(parse, item.end, end)) {
    const auto words = std::span(parse.reading().words).subspan(item.begin, item.size());
    const bool has_no_pause = item.begin == person.words.end;
    const auto age = has_no_pause && words[0].folded != "is" ? std::nullopt : age_in(parse, item);
    const bool names_another =
        std::ranges::any_of(words, [](const Word& word) { return word.name == EntityType::person; });
    if (names_another || (!age && (has_no_pause || std::ranges::any_of(words, is_finite_verb)))) break;
    if (age) {
      std::erase_if(found, [&](const FoundDescriptor& other) { return item.contains(other.word); });
      found.push_back(*age);
    }
    // "Early" and "old" belong to the age.
    if (!age || words[0].word_class == WordClass::determiner) add_words(discourse, item, found);
  }
}

}  // namespace connote
