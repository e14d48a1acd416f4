#include "text/segmentation.h"

#include <algorithm>

#include "text/speech_verbs.h"
#include "text/unicode.h"
#include "text/word_set.h"
#include "text/words.h"

namespace connote {
namespace {

// Text without any full stop is still cut into sentences that can be shown.
constexpr std::uint32_t kMostWordsInSentence = 400;
// Lines up to this many bytes may have been wrapped by an editor. A longer one is a paragraph.
constexpr std::uint32_t kWidestWrap = 135;

bool is_stop(std::string_view word) {
  return word == "…" ||
         std::ranges::all_of(word, [](char mark) { return mark == '.' || mark == '!' || mark == '?'; });
}

class SentenceSplitter {
 public:
  SentenceSplitter(std::string_view text, Segmentation& result)
      : text_(text), words_(result.words), sentences_(result.sentences) {}

  void split(WordRange part) {
    for (std::uint32_t begin = part.begin, end = begin + 1; begin < part.end; ++end) {
      const int breaks = end < part.end ? line_breaks_before(end) : 2;
      if (breaks > 0) lines_.push_back({lines_.empty() ? begin : lines_.back().end, end});
      if (breaks < 2) continue;
      split_block({begin, end}, lines_);
      lines_.clear();
      begin = end;
    }
  }

 private:
  std::string_view word(std::uint32_t at) const { return words_[at].in(text_); }
  bool is_lower(std::uint32_t at) const { return letter_case(word(at)) == LetterCase::lower; }
  bool touches_previous(std::uint32_t at) const { return words_[at - 1].end == words_[at].begin; }

  int line_breaks_before(std::uint32_t at) const {
    const ByteSpan gap{words_[at - 1].end, words_[at].begin};
    const bool is_plain = gap.end - gap.begin <= (text_[gap.begin] == ' ' ? 1U : 0U);
    return is_plain ? 0 : line_breaks_in(gap.in(text_));
  }

  static int line_breaks_in(std::string_view gap) {
    if (gap.find("\u2029") != gap.npos) return 2;
    return static_cast<int>(std::max(std::ranges::count(gap, '\n'), std::ranges::count(gap, '\r')));
  }

  // A line break ends a paragraph unless the line looks wrapped, or the next one plainly goes on.
  void split_block(WordRange block, std::span<const WordRange> lines) {
    const auto width = [&](WordRange line) { return words_[line.end - 1].end - words_[line.begin].begin; };
    const std::uint32_t widest = width(std::ranges::max(lines, {}, width));
    std::uint32_t begin = block.begin;
    for (const WordRange line : lines) {
      const bool wrapped = widest <= kWidestWrap && 5 * width(line) >= 3 * widest;
      if (line.end < block.end && (wrapped || is_lower(line.end))) continue;
      split_paragraph({begin, line.end});
      begin = line.end;
    }
  }

  void split_paragraph(WordRange paragraph) {
    for (std::uint32_t begin = paragraph.begin, at = begin; at < paragraph.end;) {
      const std::uint32_t stop = at++;
      const char last = text_[words_[stop].end - 1];
      const bool may_end = last == '.' || (!is_ascii_alphanumeric(last) && is_stop(word(stop)));
      while (may_end && at < paragraph.end && closes(at)) ++at;
      if (at == paragraph.end || at - begin >= kMostWordsInSentence ||
          (may_end && ends_sentence(begin, stop, {at, paragraph.end}))) {
        sentences_.push_back({{begin, at}, begin == paragraph.begin});
        begin = at;
      }
    }
  }

  bool closes(std::uint32_t at) const {
    static const WordSet always("” » ) ]");
    static const WordSet if_touching("\" ' '' ’ _ *");
    return always.contains(word(at)) || (if_touching.contains(word(at)) && touches_previous(at));
  }

  bool ends_sentence(std::uint32_t begin, std::uint32_t stop, WordRange rest) const {
    static const WordSet goes_on(", ; : . — -- -");
    static const WordSet openers(
        "The He She It They We I You But And In This That There His Her Their However Then When If After As "
        "On "
        "At For Some While Now So What A An Those These “ \"");
    const std::string_view mark = word(stop);
    if (goes_on.contains(word(rest.begin))) return false;
    if (is_lower(rest.begin)) return mark == "." && rest.begin == stop + 1 && is_lower(begin);
    if (!is_stop(mark)) {
      const bool title = is_short_title(fold(mark.substr(0, mark.size() - 1)));
      return rest.begin > stop + 1 ? word(stop + 1) != ")" && word(stop + 1) != "]"
                                   : !title && openers.contains(word(rest.begin));
    }
    return mark == "." || rest.begin == stop + 1 || !reports_speech(rest);
  }

  // Whether words such as `Mary asked.` follow, which belong with the question before them.
  bool reports_speech(WordRange rest) const {
    for (std::uint32_t at = rest.begin; at < std::min(rest.begin + 4, rest.end); ++at) {
      if (letter_case(word(at)) == LetterCase::none) return false;
      if (is_lower(at)) return looks_like_speech_verb(std::string(word(at)));
    }
    return false;
  }

  std::string_view text_;
  const std::vector<ByteSpan>& words_;
  std::vector<Sentence>& sentences_;
  std::vector<WordRange> lines_;  // Of the block so far.
};

}  // namespace

std::optional<std::size_t> range_holding(std::span<const WordRange> ranges, std::uint32_t word) {
  const auto range = std::ranges::upper_bound(ranges, word, {}, &WordRange::end);
  if (range == ranges.end() || !range->contains(word)) return std::nullopt;
  return range - ranges.begin();
}

std::vector<WordRange> paragraphs_of(std::span<const Sentence> sentences) {
  std::vector<WordRange> paragraphs;
  for (const Sentence& sentence : sentences) {
    if (sentence.starts_paragraph || paragraphs.empty()) paragraphs.push_back(sentence.words);
    paragraphs.back().end = sentence.words.end;
  }
  return paragraphs;
}

Segmentation segment(std::string_view text, std::span<const ByteSpan> parts) {
  Segmentation result;
  constexpr std::size_t kBytesPerWord = 4;
  result.words.reserve(text.size() / kBytesPerWord);
  SentenceSplitter splitter(text, result);
  for (const ByteSpan part : parts) {
    const auto begin = static_cast<std::uint32_t>(result.words.size());
    split_words(text, part, result.words);
    splitter.split({begin, static_cast<std::uint32_t>(result.words.size())});
  }
  return result;
}

Segmentation segment(std::string_view text) {
  const ByteSpan whole{0, static_cast<std::uint32_t>(text.size())};
  return segment(text, {&whole, 1});
}

}  // namespace connote
