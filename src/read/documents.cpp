#include "read/documents.h"

#include "read/html/html.h"
#include "read/lines.h"
#include "read/prose/prose.h"
#include "read/screenplay/script.h"
#include "read/text_file.h"

namespace connote {
namespace {

ReadDocument read_text_file(const InputFile& file) {
  ReadDocument reading = read_plain_text(read_text(file));
  const Document& document = reading.document;
  if (document.kind == DocumentKind::screenplay && has_fountain_markup(document.text))
    return read_fountain(document.text);
  return reading;
}

ReadDocument read_as(const InputFile& file, Format format) {
  switch (format) {
    case Format::markdown:
      return read_markdown(read_text(file), file);
    case Format::html:
      return read_html(read_text(file), file);
    case Format::docx:
      return read_docx(file);
    case Format::epub:
      return read_epub(file);
    case Format::pdf:
      return read_pdf(file);
    case Format::fountain:
      return read_fountain(read_text(file));
    case Format::fdx:
      return read_final_draft(read_text(file), file);
    default:
      return read_text_file(file);
  }
}

}  // namespace

ReadDocument read_document(const InputFile& file, Format format) {
  ReadDocument reading = read_as(file, format);
  const Document& document = reading.document;
  if (trim(document.text).empty()) throw UnreadableFile(file, "the file has no text");
  if (document.cast.empty() && is_flattened_script(document.text)) {
    throw UnreadableFile(file,
                         "the screenplay has lost its line breaks, so dialogue cannot be told from action");
  }
  return reading;
}

}  // namespace connote
