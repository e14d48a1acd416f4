#pragma once

#include "read/format.h"
#include "read/input_file.h"
#include "read/reading.h"

namespace connote {

// Reads a file that is one document. Throws UnreadableFile.
ReadDocument read_document(const InputFile& file, Format format);

}  // namespace connote
