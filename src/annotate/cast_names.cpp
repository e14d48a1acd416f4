#include "annotate/cast_names.h"

#include <algorithm>
#include <unordered_map>

#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {

std::vector<WordRange> find_cast_names(const Document& document, const Segmentation& segmentation) {
  // Cues such as these are no names, and as a sentence's first word these are seldom a character's.
  static const WordSet no_names("all both everyone voice voices he she we they i you it a the");
  static const WordSet also_openers("will may can do so no");
  std::unordered_map<std::string, std::vector<std::vector<std::string>>> by_first_word;
  for (const std::string& member : document.cast) {
    std::vector<std::string> words;
    for (const ByteSpan word : segment(member).words) words.push_back(fold(word.in(member)));
    if (words.size() > 1 || (words.size() == 1 && !no_names.contains(words[0])))
      by_first_word[words[0]].push_back(words);
  }
  if (by_first_word.empty()) return {};
  const auto folded = [&](ByteSpan word) { return fold(word.in(document.text)); };
  std::vector<WordRange> found;
  for (const Sentence& sentence : segmentation.sentences) {
    for (std::uint32_t at = sentence.words.begin; at < sentence.words.end; ++at) {
      if (letter_case(segmentation.words[at].in(document.text)) < LetterCase::capitalised) continue;
      const auto names = by_first_word.find(folded(segmentation.words[at]));
      if (names == by_first_word.end() || (at == sentence.words.begin && also_openers.contains(names->first)))
        continue;
      const std::span<const ByteSpan> rest =
          std::span(segmentation.words).first(sentence.words.end).subspan(at);
      std::uint32_t longest = 0;
      for (const std::vector<std::string>& name : names->second) {
        if (name.size() <= rest.size() && std::ranges::equal(name, rest.first(name.size()), {}, {}, folded)) {
          longest = std::max<std::uint32_t>(longest, name.size());
        }
      }
      if (longest == 0) continue;
      found.push_back({at, at + longest});
      at += longest - 1;
    }
  }
  return found;
}

}  // namespace connote
