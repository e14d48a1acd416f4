#include "annotate/unmarked_speech.h"

#include <algorithm>

#include "text/pronouns.h"
#include "text/speech_verbs.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

// "— Ann Lowell (@ann) May 4, 2031", or "A post shared by Ann Lowell (@ann) on May 4, 2031".
struct SignOff {
  WordRange words;
  WordRange name;
};

std::optional<SignOff> sign_off_at(const SplitText& text, std::uint32_t handle, WordRange paragraph) {
  constexpr std::uint32_t kLongestName = 12;
  constexpr std::uint32_t kLongestDate = 5;
  const std::uint32_t bracket = handle - 1;
  if (!text[handle].starts_with('@') || text[bracket] != "(") return std::nullopt;
  // The "@" before a digit or a "_" is a word of its own.
  std::uint32_t end = handle + 1;
  while (end < handle + 4 && text[end] != ")") ++end;
  if (end >= paragraph.end || text[end] != ")") return std::nullopt;
  std::uint32_t year = ++end;
  const auto is_year = [&] { return text[year].size() == 4 && text[year].starts_with("20"); };
  while (year < std::min(paragraph.end, end + kLongestDate) && !is_year()) ++year;
  if (year < paragraph.end && is_year()) {
    end = year + 1;
  } else if (end < paragraph.end) {
    return std::nullopt;
  }
  for (std::uint32_t length = 1; length <= kLongestName && paragraph.begin + length < bracket; ++length) {
    const std::uint32_t at = bracket - length - 1;
    const bool is_hyphen = text[at] == "-" && text.words[at].end == text.words[at + 1].begin;
    if (text.is_dash(at) && !is_hyphen) return SignOff{{at, end}, {at + 1, bracket}};
    if (text[at] == "by" && at >= paragraph.begin + 3 && text[at - 1] == "shared" && text[at - 2] == "post")
      return SignOff{{at - 3, end}, {at + 1, bracket}};
  }
  return std::nullopt;
}

// Whether "she said", "the old man said" or "said Conor" starts at a word.
bool starts_tag(const SplitText& text, std::uint32_t at) {
  constexpr std::uint32_t kLongestSubject = 4;
  static const WordSet openers("he she I they the his her my a an");
  const auto is_name = [&](std::uint32_t word) {
    return letter_case(text[word]) == LetterCase::capitalised &&
           pronoun_of(fold(text[word])) == Pronoun::none;
  };
  // In the present tense such words are as likely to be part of the speech.
  const auto reports = [&](std::uint32_t word) {
    static const WordSet present("says asks replies answers");
    return (!text[word].ends_with('s') || present.contains(text[word])) &&
           looks_like_speech_verb(std::string(text[word]));
  };
  if (reports(at)) return openers.contains(text[at + 1]) || is_name(at + 1);
  if (!openers.contains(text[at]) && !is_name(at)) return false;
  const bool is_phrase = !is_name(at) && text[at] != "he" && text[at] != "she" && text[at] != "I";
  for (std::uint32_t word = at + 1; word <= at + kLongestSubject; ++word) {
    if (reports(word)) return true;
    if (is_phrase ? letter_case(text[word]) == LetterCase::none
                  : !is_name(word) && !text[word].ends_with("ly"))
      break;
  }
  return false;
}

// A tag runs to the next dash if a dash opens it, and else to the end of its sentence. Then the speech goes
// on.
void add_parts_of_speech(const SplitText& text, WordRange paragraph, std::vector<Quotation>& found) {
  static const WordSet pauses(", ? ! ... … ?!");
  std::uint32_t begin = paragraph.begin;
  for (std::uint32_t at = begin + 2; at < paragraph.end; ++at) {
    const bool after_dash = text.is_dash(at - 1) && text[at - 1] != "-";
    if (!(after_dash || pauses.contains(text[at - 1])) || !starts_tag(text, at)) continue;
    found.push_back({.words = {begin, at}, .follows_dash = true});
    while (at < paragraph.end && (after_dash ? text[at] != text[paragraph.begin] : text[at] != ".")) ++at;
    for (begin = at; begin < paragraph.end && letter_case(text[begin]) == LetterCase::none;) ++begin;
    at = begin;
  }
  if (begin < paragraph.end) found.push_back({.words = {begin, paragraph.end}, .follows_dash = true});
}

}  // namespace

bool SplitText::sounds_spoken(WordRange range) const {
  static const WordSet signs("? I me my My we We our Our you You your Your Yes No");
  for (std::uint32_t word = range.begin; word < range.end; ++word) {
    if (signs.contains((*this)[word])) return true;
  }
  return false;
}

std::vector<Quotation> find_posts(const SplitText& text) {
  std::vector<Quotation> found;
  if (text.text.find("(@") == std::string_view::npos) return found;
  WordRange above;  // What is left of the paragraph above, after any post in it.
  for (WordRange rest : text.paragraphs) {
    for (std::uint32_t word = rest.begin + 3; word < rest.end; ++word) {
      const auto sign_off = word >= rest.begin + 3 ? sign_off_at(text, word, rest) : std::nullopt;
      if (!sign_off) continue;
      const WordRange post =
          sign_off->words.begin > rest.begin ? WordRange{rest.begin, sign_off->words.begin} : above;
      // Above a post that is only a picture stands the writer's own lead-in.
      if (post.size() > 0 && text[post.end - 1] != ":")
        found.push_back({.words = post, .label = sign_off->name});
      above = {};
      rest.begin = sign_off->words.end;
    }
    above = rest;
  }
  return found;
}

std::vector<Quotation> find_dash_dialogue(const SplitText& text, std::size_t marked) {
  std::vector<Quotation> found;
  std::size_t paragraphs = 0;
  std::size_t spoken = 0;
  std::size_t tagged = 0;
  for (const WordRange paragraph : text.paragraphs) {
    if (paragraph.size() < 3 || !text.is_dash(paragraph.begin)) continue;
    add_parts_of_speech(text, paragraph, found);
    ++paragraphs;
    spoken += text.sounds_spoken(paragraph);
    tagged += found.back().words != paragraph;
  }
  // The items of a list start with dashes too.
  const bool is_dialogue = paragraphs >= 2 && paragraphs > marked && 3 * spoken >= paragraphs && tagged > 0;
  return is_dialogue ? found : std::vector<Quotation>();
}

}  // namespace connote
