#include "read/prose/book.h"

#include <algorithm>
#include <unordered_map>

#include "read/lines.h"
#include "read/pattern.h"
#include "text/unicode.h"

namespace connote {
namespace {

struct Heading {
  std::string_view line;
  std::string label;  // "chapter xii"
  bool has_body = false;
  bool follows_heading = false;
};

std::vector<Heading> headings_in(std::string_view text, const Pattern& pattern) {
  constexpr std::size_t kLongestHeading = 120;
  std::vector<Heading> headings;
  bool blank_above = true;
  for (const std::string_view raw : split_lines(text)) {
    const std::string_view line = trim(raw);
    const bool follows_heading = !headings.empty() && !headings.back().has_body;
    std::string_view label;
    if ((blank_above || follows_heading) && !line.empty() && line.size() <= kLongestHeading &&
        RE2::FullMatch(line, pattern, &label)) {
      headings.push_back({line, fold(label), false, follows_heading});
    } else if (!line.empty() && !headings.empty()) {
      headings.back().has_body = true;
    }
    // In a text with a paragraph to a line, a heading has only a full stop above it.
    blank_above = line.empty() || line.ends_with('.') || line.ends_with('"') || line.ends_with("”");
  }
  std::unordered_map<std::string, std::string_view> last_use;
  for (const Heading& heading : headings) last_use[heading.label] = heading.line;
  // The last entry of a table of contents may have a preface below it, but its label comes again.
  const std::string first_label = headings.empty() ? "" : headings.front().label;
  std::erase_if(headings, [&](const Heading& heading) {
    return !heading.has_body || (heading.follows_heading && heading.label != first_label &&
                                 last_use[heading.label].begin() != heading.line.begin());
  });
  return headings;
}

// Each of Project Gutenberg's marks has its name or an asterisk. Seeking those is quicker than the patterns.
bool may_be_gutenbergs(std::string_view text) {
  constexpr std::string_view kName = "gutenberg";
  constexpr std::size_t kRarestLetter = kName.find('b');
  for (const char letter : {'b', 'B'}) {
    for (std::size_t at = kRarestLetter; (at = text.find(letter, at)) != std::string_view::npos; ++at) {
      const auto lower = [](char byte) { return byte | ' '; };
      if (std::ranges::equal(text.substr(at - kRarestLetter, kName.size()), kName, {}, lower)) return true;
    }
  }
  return text.find('*') != std::string_view::npos;
}

}  // namespace

ByteSpan gutenberg_body(std::string_view text) {
  static const Pattern kStart(
      R"((?i)(\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,400}\*{3}|\*END\*? ?THE SMALL PRINT[^\r\n]*))");
  static const Pattern kCredits(
      R"(^(\s*(?:Produced by|E-?text prepared by|This e-?[bB]ook was produced by).*\n(?:[^\r\n]+\r?\n)*))");
  static const Pattern kEnd(
      R"((?im)(\*{3} ?END OF (?:THE|THIS) PROJECT GUTENBERG|^End of (?:the |this )?Project Gutenberg))");
  if (!may_be_gutenbergs(text)) return span_of(text, text);
  std::string_view body = text;
  std::string_view mark;
  if (RE2::PartialMatch(body, kStart, &mark)) {
    body.remove_prefix(span_of(mark, body).end);
    if (RE2::PartialMatch(body, kCredits, &mark)) body.remove_prefix(mark.size());
  }
  if (RE2::PartialMatch(body, kEnd, &mark)) body = body.substr(0, span_of(mark, body).begin);
  return span_of(body, text);
}

std::vector<Section> find_chapters(std::string_view text, ByteSpan body) {
  static const std::string kNumber =
      R"((?:\d+|[IVXLC]+|(?i:(?:the )?(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|)"
      R"((?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\w+)?|first|second|third|\w+th|last))))";
  static const Pattern kNamed(
      "((?:Chapter|CHAPTER|Stave|STAVE|Letter|LETTER) +" + kNumber +
      R"(|(?i:prologue|epilogue|prelude|finale))(?:[.:\]]*|[.:]? *[ —–-] *[^a-z].*))");
  static const Pattern kNumeral(R"(([IVXL]+)(?:\.?|\. [^a-z]+))");
  std::vector<Heading> headings = headings_in(body.in(text), kNamed);
  if (headings.size() < 2) headings = headings_in(body.in(text), kNumeral);
  std::vector<Section> chapters;
  if (headings.size() < 2) return chapters;
  for (const Heading& heading : headings)
    chapters.push_back({span_of(heading.line, text), squeeze(heading.line)});
  close_sections(chapters, body.end);
  return chapters;
}

void close_sections(std::vector<Section>& sections, std::uint32_t end) {
  for (auto section = sections.rbegin(); section != sections.rend(); ++section) {
    section->span.end = end;
    end = section->span.begin;
  }
}

}  // namespace connote
