#pragma once

#include <string>

#include "read/input_file.h"

namespace connote {

enum class PdfText { in_reading_order, as_laid_out };

// The text of a PDF by Poppler's program, with a form feed after each page. Poppler is GPL, so it is not
// linked.
std::string pdftotext(const InputFile& file, PdfText form);

}  // namespace connote
