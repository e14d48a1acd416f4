#include "annotate/indirect_speech.h"

#include <algorithm>

#include "annotate/speech_tags.h"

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

}  // namespace

std::vector<Speech> find_indirect_speech(const Discourse& discourse, std::span<const Speech> direct) {
  std::vector<WordRange> spoken;
  std::ranges::transform(direct, std::back_inserter(spoken), &Speech::words);
  std::vector<Speech> found;
  for (const auto& [words, source] : discourse.parse.reading().attributions) {
    if (range_holding(spoken, source)) continue;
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
