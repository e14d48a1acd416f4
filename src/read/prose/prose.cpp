#include "read/prose/prose.h"

#include "read/lines.h"
#include "read/prose/book.h"
#include "read/screenplay/elements.h"
#include "read/screenplay/script.h"
#include "read/talk/talk.h"

namespace connote {
namespace {

// Plays and transcripts have cues too, but neither a camera's headings nor transitions.
bool is_for_the_screen(const ReadDocument& script) {
  return std::ranges::any_of(script.document.sections, is_slugline, &Section::title) ||
         std::ranges::count(script.line_tags, LineTag::transition) > 1;
}

}  // namespace

ReadDocument read_plain_text(std::string text) {
  const ByteSpan body = gutenberg_body(text);
  const bool is_gutenberg = body.end - body.begin < text.size();
  std::optional<ReadDocument> script = is_gutenberg ? std::nullopt : read_laid_out_script(text);
  if (!script || !is_for_the_screen(*script)) {
    if (auto dialogue = read_dialogue(text, body)) return std::move(*dialogue);
  }
  if (script) return std::move(*script);
  ReadDocument reading{{.text = std::move(text)}};
  Document& document = reading.document;
  document.sections = find_chapters(document.text, body);
  if (is_gutenberg) {
    document.kind = DocumentKind::book;
    document.passages = {Passage{body}};
  }
  return reading;
}

ReadDocument read_paragraphs(std::span<const Paragraph> paragraphs) {
  std::string text;
  std::vector<Section> chapters;
  for (const Paragraph& paragraph : paragraphs) {
    if (trim(paragraph.text).empty()) continue;
    if (!text.empty()) text += "\n\n";
    if (paragraph.starts_chapter)
      chapters.push_back({{static_cast<std::uint32_t>(text.size())}, squeeze(paragraph.text)});
    text += paragraph.text;
  }
  ReadDocument reading = read_plain_text(std::move(text));
  Document& document = reading.document;
  if (!reading.line_tags.empty()) return reading;
  const ByteSpan body =
      document.passages ? document.passages->front().span : span_of(document.text, document.text);
  std::erase_if(chapters, [&](const Section& chapter) {
    return chapter.span.begin < body.begin || chapter.span.begin >= body.end;
  });
  if (chapters.size() >= std::max<std::size_t>(document.sections.size(), 1)) {
    close_sections(chapters, body.end);
    document.sections = std::move(chapters);
  }
  return reading;
}

}  // namespace connote
