#include "read/documents.h"

#include "read/lines.h"
#include "read/text_file.h"

namespace connote {

Document plain_text_document(std::string text) { return {.text = std::move(text)}; }

Document read_document(const InputFile& file, Format format) {
  if (format != Format::text) throw UnreadableFile(file, "this format is not read");
  Document document = plain_text_document(read_text(file));
  if (trim(document.text).empty()) throw UnreadableFile(file, "the file has no text");
  return document;
}

}  // namespace connote
