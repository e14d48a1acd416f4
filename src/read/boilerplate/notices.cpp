#include "read/boilerplate/notices.h"

#include <unordered_map>

#include "read/boilerplate/wording.h"
#include "read/lines.h"

namespace connote {
namespace {

using Reason = BoilerplateReason;

constexpr std::size_t kLongestNotice = 600;
constexpr std::size_t kLongestHeadline = 160;

void mark(const Outline::Paragraph& paragraph, Reason reason, Verdicts& verdicts) {
  for (std::size_t at = paragraph.begin; at < paragraph.end; ++at)
    verdicts[at] = verdicts[at].value_or(reason);
}

bool is_headline(const Outline::Paragraph& paragraph) {
  return paragraph.text.size() <= kLongestHeadline &&
         (!is_finished(paragraph.text) || paragraph.text.ends_with('?'));
}

bool is_out(const Outline::Paragraph& paragraph, const Verdicts& verdicts) {
  return verdicts[paragraph.begin] && verdicts[paragraph.end - 1];
}

// An author's note stands at the end, and is about someone whom the article has not named.
void add_authors_notes(const Outline& outline, Verdicts& verdicts) {
  constexpr std::size_t kBylineBytes = 200;
  constexpr std::size_t kMostParagraphsBelow = 2;
  const std::string_view first = outline.paragraphs.front().text;
  for (std::size_t at = outline.paragraphs.size(), below = 0; at-- > 1 && below <= kMostParagraphsBelow;) {
    const Outline::Paragraph& paragraph = outline.paragraphs[at];
    const std::string_view surname =
        paragraph.text.size() <= kLongestNotice ? described_writer(paragraph.text) : "";
    const std::string_view above(first.begin(), paragraph.text.begin());
    if (!surname.empty() && above.size() > 2 * kBylineBytes &&
        above.find(surname, is_byline(first) ? first.size() : 0) == std::string_view::npos)
      mark(paragraph, Reason::byline, verdicts);
    below += !is_out(paragraph, verdicts);
  }
}

// "Do you like our work?" before "Sign up here."
void complete_appeal(const Outline& outline, const Outline::Paragraph& paragraph, Verdicts& verdicts) {
  const auto own = std::span(verdicts).subspan(paragraph.begin, paragraph.end - paragraph.begin);
  if (paragraph.text.size() > kLongestNotice || std::count(own.begin(), own.end(), Reason::appeal) == 0)
    return;
  for (std::size_t at = paragraph.begin; at < paragraph.end; ++at) {
    if (!verdicts[at] && !outline.sentences[at].is_quoted && addresses_reader(outline.sentences[at].text))
      verdicts[at] = Reason::appeal;
  }
}

}  // namespace

Verdicts find_notices(const Outline& outline) {
  Verdicts verdicts(outline.sentences.size());
  std::unordered_map<std::string_view, std::size_t> headlines;
  for (std::size_t position = 0; position < outline.paragraphs.size(); ++position) {
    const Outline::Paragraph& paragraph = outline.paragraphs[position];
    if (position > 0 && closes_caption(paragraph.text))
      mark(outline.paragraphs[position - 1], Reason::credit, verdicts);
    if (!outline.sentences[paragraph.begin].is_quoted) {
      if (const auto reason = paragraph_notice(paragraph.text)) mark(paragraph, *reason, verdicts);
    }
    for (std::size_t at = paragraph.begin; at < paragraph.end; ++at) {
      const Outline::Sentence& sentence = outline.sentences[at];
      if (!verdicts[at] && !sentence.is_quoted && sentence.text.size() <= kLongestNotice)
        verdicts[at] = sentence_notice(sentence.text);
    }
    complete_appeal(outline, paragraph, verdicts);
    // Galleries and players show a caption twice.
    constexpr std::size_t kShortestCaption = 30;
    if (is_headline(paragraph) && paragraph.text.size() >= kShortestCaption &&
        !outline.sentences[paragraph.begin].is_quoted) {
      const auto [first, is_new] = headlines.emplace(paragraph.text, position);
      if (!is_new) {
        mark(outline.paragraphs[first->second], Reason::furniture, verdicts);
        mark(paragraph, Reason::furniture, verdicts);
      }
    }
  }
  return verdicts;
}

void add_neighbours(const Outline& outline, Verdicts& verdicts) {
  const std::vector<Outline::Paragraph>& paragraphs = outline.paragraphs;
  if (paragraphs.empty()) return;
  add_authors_notes(outline, verdicts);
  for (std::size_t at = 0; at < paragraphs.size(); ++at) {
    if (!is_out(paragraphs[at], verdicts)) continue;
    std::size_t end = at + 1;
    while (end < paragraphs.size() && !is_out(paragraphs[end], verdicts) && is_headline(paragraphs[end]))
      ++end;
    // Headlines below "Related:", or between two other passages that go, or between one and the end.
    const bool follows_label = is_label_of_links(paragraphs[at].text);
    if (!follows_label && end < paragraphs.size() && !is_out(paragraphs[end], verdicts)) continue;
    for (std::size_t next = at + 1; next < end; ++next) {
      if (!outline.sentences[paragraphs[next].begin].is_quoted)
        mark(paragraphs[next], Reason::link, verdicts);
    }
    at = end - 1;
  }
}

}  // namespace connote
