#include <algorithm>
#include <set>

#include "annotate/cast_names.h"
#include "annotate/found_mentions.h"
#include "text/speech_verbs.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

class Words {
 public:
  Words(std::string_view text, std::span<const ByteSpan> words) : text_(text), words_(words) {}

  std::string_view operator[](std::size_t at) const { return at < words_.size() ? words_[at].in(text_) : ""; }

  // The capitalised words after a "the". Empty if `at` is no "the".
  WordRange after_article(std::uint32_t at) const {
    WordRange run{at + 1, at + 1};
    if ((*this)[at] != "the" && (*this)[at] != "The") return run;
    while (letter_case((*this)[run.end]) == LetterCase::capitalised && (*this)[run.end] != "I") ++run.end;
    return run;
  }

  std::string joined(WordRange run) const {
    std::string all;
    for (std::uint32_t at = run.begin; at < run.end; ++at) all.append((*this)[at]).append(" ");
    return all;
  }

 private:
  std::string_view text_;
  std::span<const ByteSpan> words_;
};

// Whether most paragraphs open with a quotation, and several do.
bool is_mostly_talk(const Segmentation& segmentation, std::span<const WordRange> quoted) {
  const std::vector<WordRange> paragraphs = paragraphs_of(segmentation.sentences);
  const auto spoken = std::ranges::count_if(
      paragraphs, [&](WordRange paragraph) { return range_holding(quoted, paragraph.begin).has_value(); });
  return spoken > 1 && 3 * spoken >= 2 * std::ssize(paragraphs);
}

}  // namespace

std::vector<WordRange> find_epithets(const Document& document, const Segmentation& segmentation,
                                     std::span<const WordRange> quoted) {
  // News has a "said the Texas Republican" now and then, and a story has many such tags.
  constexpr std::size_t kFewestTags = 3;
  static const WordSet after_a_noun(", . ; : ! — to with in as");
  const Words words(document.text, segmentation.words);
  std::set<std::string> epithets;
  std::size_t tags = 0;
  for (const WordRange quotation : quoted) {
    const WordRange run = words.after_article(quotation.end + 1);
    if (run.size() == 0 || !looks_like_speech_verb(std::string(words[quotation.end])) ||
        words[run.end - 1].ends_with('.') ||
        !(after_a_noun.contains(words[run.end]) || words[run.end].ends_with("ly")))
      continue;
    epithets.insert(words.joined(run));
    ++tags;
  }
  std::vector<WordRange> found;
  const bool is_story = kind_of(document, segmentation.words.size()) == DocumentKind::book ||
                        is_mostly_talk(segmentation, quoted);
  if (tags < (is_story ? 1 : kFewestTags)) return found;
  for (const Sentence& sentence : segmentation.sentences) {
    for (std::uint32_t at = sentence.words.begin; at < sentence.words.end; ++at) {
      const WordRange run = words.after_article(at);
      if (run.size() == 0 || run.end > sentence.words.end || !epithets.contains(words.joined(run))) continue;
      found.push_back(run);
      at = run.end - 1;
    }
  }
  return found;
}

}  // namespace connote
