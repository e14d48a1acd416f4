#include "read/documents.h"

#include "read/html/charset.h"
#include "read/html/fragment.h"
#include "read/html/html.h"
#include "read/lines.h"
#include "read/news/articles.h"
#include "read/prose/prose.h"
#include "read/screenplay/script.h"
#include "read/talk/labels.h"
#include "read/talk/talk.h"
#include "read/text_file.h"
#include "read/web/warc.h"

namespace connote {
namespace {

ReadDocument read_text_file(const InputFile& file) {
  ReadDocument reading = read_plain_text(read_text(file));
  const Document& document = reading.document;
  const bool is_play = std::ranges::any_of(
      document.sections, [](const Section& one) { return play_heading(one.title).has_value(); });
  if (document.kind == DocumentKind::screenplay && !is_play && has_fountain_markup(document.text))
    return read_fountain(document.text);
  if (reading.doubt.empty() && has_html(document.text))
    reading.doubt =
        "its HTML tags or entities are read as text; end its name in .html to have them read as markup";
  return reading;
}

std::string read_page(const InputFile& file) {
  std::string html = decode_page(read_bytes(file));
  refuse_binary(file, html);
  return html;
}

ReadDocument read_as(const InputFile& file, Format format) {
  switch (format) {
    case Format::markdown:
      return read_markdown(read_text(file), file);
    case Format::html:
      return read_html(read_page(file), file);
    case Format::docx:
      return read_docx(file);
    case Format::rtf:
      return read_rtf(file);
    case Format::epub:
      return read_epub(file);
    case Format::pdf:
      return read_pdf(file);
    case Format::fountain:
      return read_fountain(read_text(file));
    case Format::subtitles:
      return read_subtitles(read_text(file), file);
    case Format::fdx:
      return read_final_draft(read_text(file), file);
    default:
      return read_text_file(file);
  }
}

}  // namespace

std::variant<ReadDocument, std::unique_ptr<RecordSource>> read_documents(const InputFile& file,
                                                                         Format format) {
  if (format == Format::warc) return open_warc(file);
  if (format == Format::factiva_xml) return records_of(read_factiva_xml(file), file);
  ReadDocument reading = read_as(file, format);
  const Document& document = reading.document;
  if (auto news = read_news_export(document.text)) return records_of(std::move(*news), file);
  if (has_ends_of_articles(document.text))
    reading.doubt =
        "it looks like a news database's export, but its articles cannot be told apart; download it as DOCX "
        "or HTML, with English labels";
  if (trim(document.text).empty()) throw UnreadableFile(file, "the file has no text");
  if (document.cast.empty() && is_flattened_script(document.text)) {
    throw UnreadableFile(file,
                         "the screenplay has lost its line breaks, so dialogue cannot be told from action");
  }
  return reading;
}

}  // namespace connote
