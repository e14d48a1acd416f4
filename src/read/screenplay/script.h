#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/input_file.h"
#include "read/reading.h"

namespace connote {

// Builds the cast, scenes and passages of a text whose lines are tagged.
ReadDocument screenplay_of(std::string text, std::vector<LineTag> tags);

// Nothing if the text is no screenplay. The text is kept as it is.
std::optional<ReadDocument> read_laid_out_script(std::string_view text);

// Each line keeps its number and loses its markup.
ReadDocument read_fountain(std::string_view source);
// Whether a text has a Fountain title page, notes or forced elements.
bool has_fountain_markup(std::string_view text);

ReadDocument read_final_draft(std::string_view xml, const InputFile& file);

// Whether scene headings stand in the middle of lines, as when a script is copied without its line breaks.
bool is_flattened_script(std::string_view text);

}  // namespace connote
