#pragma once

#include <optional>
#include <string_view>

#include "read/input_file.h"
#include "read/reading.h"

namespace connote {

// Nothing unless `body` is a stage play or a transcript, whose speeches have labels. The text is kept as it
// is. A play or an episode is a screenplay, and an interview is prose with a cast.
std::optional<ReadDocument> read_dialogue(std::string_view text, ByteSpan body);

// SRT or WebVTT. The text has a paragraph for each speech, without numbers, times and tags.
ReadDocument read_subtitles(std::string_view source, const InputFile& file);

// A tag for each line, by the passages and sections that lie on it.
std::vector<LineTag> tags_by_passages(const Document& document);

}  // namespace connote
