#pragma once

#include <span>
#include <string>
#include <string_view>

#include "read/input_file.h"
#include "read/reading.h"

namespace connote {

// A screenplay, play or transcript if the text is one, else prose with any chapters found. The text is kept
// as it is.
ReadDocument read_plain_text(std::string text);

struct Paragraph {
  std::string text;
  bool starts_chapter = false;
};

// The same for paragraphs, which are joined with blank lines. Chapters that the file marks come first.
ReadDocument read_paragraphs(std::span<const Paragraph> paragraphs);

ReadDocument read_markdown(std::string_view source, const InputFile& file);
ReadDocument read_docx(const InputFile& file);
ReadDocument read_rtf(const InputFile& file);
ReadDocument read_epub(const InputFile& file);
ReadDocument read_pdf(const InputFile& file);

}  // namespace connote
