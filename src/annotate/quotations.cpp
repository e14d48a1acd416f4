#include "annotate/quotations.h"

#include <algorithm>

#include "annotate/unmarked_speech.h"
#include "text/word_set.h"

namespace connote {
namespace {

class MarkReader {
 public:
  MarkReader(std::string_view text, const std::vector<ByteSpan>& words, WordRange paragraph)
      : text_(text), words_(words), paragraph_(paragraph) {}

  void read(std::vector<Quotation>& found) const {
    for (std::uint32_t at = paragraph_.begin; at + 1 < paragraph_.end; ++at) {
      std::optional<Quotation> quotation;
      if (opens_double(at)) {
        quotation = double_quotation(at);
      } else if (opens_single(at)) {
        quotation = single_quotation(at);
      }
      if (!quotation) continue;
      at = quotation->words.end - 1;
      found.push_back(*quotation);
    }
  }

 private:
  // An opening single mark is also an apostrophe ('tis), so its end is looked for only this far.
  static constexpr std::uint32_t kLongestSingle = 600;

  std::string_view word(std::uint32_t at) const { return words_[at].in(text_); }
  bool space_before(std::uint32_t at) const {
    return at == paragraph_.begin || words_[at - 1].end < words_[at].begin;
  }
  bool space_after(std::uint32_t at) const { return at + 1 == paragraph_.end || space_before(at + 1); }

  // Whether a straight mark stands as an opening one does.
  bool faces_right(std::uint32_t at) const {
    static const WordSet before("( [ — -- : _ *");
    return !space_after(at) && (space_before(at) || before.contains(word(at - 1)));
  }

  bool opens_double(std::uint32_t at) const {
    static const WordSet opening("“ „ « ``");
    if (word(at) == "\"" || word(at) == "''") return faces_right(at) || (space_before(at) && space_after(at));
    return opening.contains(word(at));
  }
  bool opens_single(std::uint32_t at) const {
    return word(at) == "‘" || ((word(at) == "'" || word(at) == "`") && faces_right(at));
  }

  Quotation double_quotation(std::uint32_t begin) const {
    static const WordSet either("\" '' “");
    for (std::uint32_t at = begin + 1; at < paragraph_.end; ++at) {
      if (word(at) == "”" || word(at) == "»") return {{begin, at + 1}};
      if (!either.contains(word(at))) continue;
      const bool opens_again =
          space_before(at) && (!space_after(at) || (word(at) == "“" && at + 1 < paragraph_.end));
      return {{begin, opens_again ? at : at + 1}};
    }
    return {{begin, paragraph_.end}, true};
  }

  // Only speech counts, which ends in punctuation inside the marks or just after them.
  std::optional<Quotation> single_quotation(std::uint32_t begin) const {
    const auto is_pause = [&](std::uint32_t at) {
      return at < paragraph_.end && (word(at) == "—" || word(at).find_first_of(",.;:!?-") == 0);
    };
    for (std::uint32_t at = begin + 2; at < std::min(paragraph_.end, begin + kLongestSingle); ++at) {
      if (opens_single(at) && !is_pause(at + 1) && word(at) == "‘") break;
      if ((word(at) != "’" && word(at) != "'") || (space_before(at) && !space_after(at))) continue;
      if (is_pause(at - 1) || is_pause(at + 1)) return Quotation{{begin, at + 1}};
      if (!word(at - 1).ends_with('s') && !word(at - 1).ends_with("in")) break;
    }
    return std::nullopt;
  }

  std::string_view text_;
  const std::vector<ByteSpan>& words_;
  WordRange paragraph_;
};

// With those of `more` that overlap none of them. Both are in order.
std::vector<Quotation> overlaid(std::vector<Quotation> found, std::span<const Quotation> more) {
  const std::ptrdiff_t first = std::ssize(found);
  for (std::ptrdiff_t next = 0; const Quotation& quotation : more) {
    while (next < first && found[next].words.end <= quotation.words.begin) ++next;
    if (next == first || found[next].words.begin >= quotation.words.end) found.push_back(quotation);
  }
  std::ranges::inplace_merge(found, found.begin() + first, {},
                             [](const Quotation& quotation) { return quotation.words.begin; });
  return found;
}

std::vector<Quotation> speeches(const std::vector<Passage>& passages, const std::vector<ByteSpan>& words) {
  const auto word_at = [&](std::uint32_t byte) {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(words, byte, {}, &ByteSpan::begin) -
                                      words.begin());
  };
  std::vector<Quotation> found;
  for (const Passage& passage : passages) {
    const WordRange spoken{word_at(passage.span.begin), word_at(passage.span.end)};
    if ((passage.speaker || passage.is_anonymous_speech) && spoken.size() > 0)
      found.push_back(
          {.words = spoken, .cast = passage.speaker, .is_anonymous = passage.is_anonymous_speech});
  }
  return found;
}

}  // namespace

bool has_cues(const Document& document) {
  return (document.kind == DocumentKind::screenplay || !document.cast.empty()) && document.passages;
}

std::vector<Quotation> find_quotations(const Document& document, const Segmentation& segmentation) {
  if (has_cues(document)) return speeches(*document.passages, segmentation.words);
  const SplitText text(document.text, segmentation);
  std::vector<Quotation> marked;
  for (const WordRange paragraph : text.paragraphs)
    MarkReader(document.text, segmentation.words, paragraph).read(marked);
  std::vector<Quotation> found = overlaid(find_posts(text), find_labelled_speeches(text));
  found = overlaid(std::move(found), find_dash_dialogue(text, marked.size()));
  return overlaid(std::move(found), marked);
}

std::vector<WordRange> names_in_labels(std::span<const Quotation> quotations) {
  std::vector<WordRange> names;
  for (const Quotation& quotation : quotations) {
    const std::optional<WordRange>& label = quotation.label;
    if (label && label->end <= quotation.words.begin && (names.empty() || names.back() != *label))
      names.push_back(*label);
  }
  return names;
}

}  // namespace connote
