#pragma once

#include <memory>

#include "read/tables/records.h"

namespace connote {

// The pages and texts of a web archive, as rows of `text`, `title`, `date`, `outlet`, `url` and `archived`.
std::unique_ptr<RecordSource> open_warc(const InputFile& file);

}  // namespace connote
