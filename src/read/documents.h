#pragma once

#include <memory>
#include <variant>

#include "read/format.h"
#include "read/input_file.h"
#include "read/reading.h"
#include "read/tables/records.h"

namespace connote {

// Reads a file that is no table: one document or, from a news database or a web archive, rows with the
// columns `text`, `date` and `outlet`. Throws UnreadableFile.
std::variant<ReadDocument, std::unique_ptr<RecordSource>> read_documents(const InputFile& file,
                                                                         Format format);

}  // namespace connote
