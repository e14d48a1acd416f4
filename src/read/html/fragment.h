#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/input_file.h"

namespace connote {

// Whether a text has HTML tags or character references.
bool has_html(std::string_view text);

// What a reader would see of a text with HTML or written-out escapes such as \n, as scrapers leave them in
// cells. Nothing if it has neither. Throws UnreadableFile for markup that is past a limit.
std::optional<std::string> without_markup(std::string_view text, const InputFile& file);

}  // namespace connote
