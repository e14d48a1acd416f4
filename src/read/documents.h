#pragma once

#include <string>

#include "read/format.h"
#include "read/input_file.h"
#include "text/document.h"

namespace connote {

// The document that a whole file is, without its id and source. Throws UnreadableFile.
Document read_document(const InputFile& file, Format format);

// The document of a text file or a table's cell: the text unchanged, with any chapters or scenes found.
Document plain_text_document(std::string text);

}  // namespace connote
