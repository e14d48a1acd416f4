#include "read/boilerplate/topic.h"

#include <algorithm>

namespace connote {
namespace {

struct Use {
  std::uint32_t word = 0;
  std::uint32_t sentence = 0;
  bool is_name = false;
};

std::vector<Use> telling_words(const Outline& outline) {
  constexpr std::size_t kLongWord = 6;
  constexpr std::size_t kShortestName = 3;
  std::vector<Use> uses;
  for (std::uint32_t sentence = 0; sentence < outline.sentences.size(); ++sentence) {
    const WordRange range = outline.sentences[sentence].tokens;
    for (std::uint32_t at = range.begin; at < range.end; ++at) {
      const std::string_view word = outline.tokens[at];
      const bool is_name = word.size() >= kShortestName && is_capital(word[0]) && is_small_letter(word[1]) &&
                           (at > range.begin || word.size() > kShortestName);
      if (is_name || word.size() >= kLongWord)
        uses.push_back({static_cast<std::uint32_t>(folded_hash(word) >> 32), sentence, is_name});
    }
  }
  std::ranges::sort(uses, {}, [](const Use& use) { return std::uint64_t{use.word} << 32 | use.sentence; });
  return uses;
}

}  // namespace

Topic::Topic(const Outline& outline) : overlaps_(outline.sentences.size()) {
  constexpr std::size_t kPlacesOfSubject = 4;
  // In a text that has lost its paragraph breaks, each sentence stands for a paragraph.
  constexpr std::size_t kLongestParagraph = 8;
  const auto place_of = [&](const Use& use) {
    const Outline::Paragraph& paragraph = outline.paragraphs[outline.sentences[use.sentence].paragraph];
    return paragraph.end - paragraph.begin > kLongestParagraph ? use.sentence : paragraph.begin;
  };
  const std::vector<Use> uses = telling_words(outline);
  for (std::size_t begin = 0, end = 0; begin < uses.size(); begin = end) {
    std::size_t places = 1;
    for (++end; end < uses.size() && uses[end].word == uses[begin].word; ++end)
      places += place_of(uses[end]) != place_of(uses[end - 1]);
    for (const Use& use : std::span(uses).subspan(begin, end - begin)) {
      Overlap& overlap = overlaps_[use.sentence];
      ++overlap.words;
      overlap.shared += places > 1;
      overlap.names += use.is_name;
      overlap.shared_names += use.is_name && places > 1;
      overlap.names_subject |= use.is_name && places >= kPlacesOfSubject;
    }
  }
}

}  // namespace connote
