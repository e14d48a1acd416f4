#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "annotate/quotations.h"

// Speech in prose that its layout shows, with no quotation marks. Each list is in order.
namespace connote {

// A text before the model has read it. The text and its segmentation must outlive it.
struct SplitText {
  SplitText(std::string_view whole, const Segmentation& segmentation)
      : text(whole),
        words(segmentation.words),
        sentences(segmentation.sentences),
        paragraphs(paragraphs_of(sentences)) {}

  // Empty past the end.
  std::string_view operator[](std::uint32_t word) const {
    return word < words.size() ? words[word].in(text) : std::string_view();
  }
  bool is_dash(std::uint32_t word) const {
    const std::string_view mark = (*this)[word];
    return mark == "—" || mark == "–" || mark == "―" || mark == "--" || mark == "-";
  }
  // Whether the words ask something, or have an "I", a "we" or a "you".
  bool sounds_spoken(WordRange range) const;

  std::string_view text;
  std::span<const ByteSpan> words;
  std::span<const Sentence> sentences;
  std::vector<WordRange> paragraphs;
};

// "It is over. — Ann Lowell (@ann) May 4, 2031"
std::vector<Quotation> find_posts(const SplitText& text);

// "LOWELL: It is over.", where an article quotes a broadcast or an interview.
std::vector<Quotation> find_labelled_speeches(const SplitText& text);

// "—It is over, she said.", in a text that has more such paragraphs than `marked` quotations.
std::vector<Quotation> find_dash_dialogue(const SplitText& text, std::size_t marked);

}  // namespace connote
