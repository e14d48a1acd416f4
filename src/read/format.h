#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "read/input_file.h"

namespace connote {

enum class Format {
  delimited,
  json,
  parquet,
  xlsx,
  text,
  markdown,
  html,
  docx,
  rtf,
  epub,
  pdf,
  fountain,
  fdx,
  subtitles,
  factiva_xml,
  warc
};

bool is_table(Format format);

// The format that a file's extension names, in any letter case and under a compression's extension.
std::optional<Format> format_named_by(const std::filesystem::path& path);

// The format by extension or, where that says nothing, by content.
Format format_of(const InputFile& file);

// "talks/Mr. Lee.txt.gz" gives "talks/Mr. Lee".
std::string without_extensions(const std::filesystem::path& path);

}  // namespace connote
