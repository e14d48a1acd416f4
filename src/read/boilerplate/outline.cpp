#include "read/boilerplate/outline.h"

#include "read/lines.h"
#include "text/folded_words.h"

namespace connote {

Outline::Outline(const Document& document) {
  const std::string_view text = document.text;
  const std::vector<Passage> passages = document.passages.value_or(std::vector{Passage{span_of(text, text)}});
  std::vector<ByteSpan> parts(passages.size());
  std::ranges::transform(passages, parts.begin(), &Passage::span);
  const Segmentation segmentation = segment(text, parts);
  tokens.reserve(segmentation.words.size());
  for (const ByteSpan word : segmentation.words) tokens.push_back(word.in(text));
  auto passage = passages.begin();
  bool in_quotes = false;
  for (const auto& [range, starts_paragraph] : segmentation.sentences) {
    const ByteSpan span{segmentation.words[range.begin].begin, segmentation.words[range.end - 1].end};
    if (starts_paragraph || paragraphs.empty()) {
      paragraphs.push_back({span.in(text), sentences.size()});
      in_quotes = false;
    }
    Sentence sentence{span.in(text), range, 0, paragraphs.size() - 1};
    std::size_t quoted = 0;
    for (const std::string_view word : std::span(tokens).subspan(range.begin, range.size())) {
      if (has_letter_or_digit(word)) {
        ++sentence.words;
        quoted += in_quotes;
      } else if (is_one_of(word, {"\"", "''", "``", "“", "”"})) {
        in_quotes = word == "“" || (word != "”" && !in_quotes);
      }
    }
    while (passage->span.end < span.end) ++passage;
    sentence.is_spoken = passage->speaker || passage->is_anonymous_speech;
    sentence.is_quoted = sentence.is_spoken || 2 * quoted > sentence.words;
    sentences.push_back(sentence);
    paragraphs.back().text = {paragraphs.back().text.begin(), sentence.text.end()};
    paragraphs.back().end = sentences.size();
  }
}

bool may_be_article(const Document& document) {
  constexpr std::size_t kLongestArticle = 100'000;
  return document.kind == DocumentKind::prose && document.sections.empty() &&
         document.text.size() <= kLongestArticle;
}

bool is_finished(std::string_view text) {
  for (const std::string_view closing : {")", "]", "\"", "”", "'", "'", "’"}) {
    if (text.ends_with(closing)) text.remove_suffix(closing.size());
  }
  return text.ends_with("…") ||
         (!text.empty() && std::string_view(".!?:;,").find(text.back()) != std::string_view::npos);
}

}  // namespace connote
