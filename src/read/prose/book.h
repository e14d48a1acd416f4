#pragma once

#include <string_view>
#include <vector>

#include "text/document.h"

namespace connote {

// The part of a text that lies between Project Gutenberg's front and back matter, or else all of it.
ByteSpan gutenberg_body(std::string_view text);

// The chapters of the body by headings such as "Chapter 3", passing over a table of contents.
std::vector<Section> find_chapters(std::string_view text, ByteSpan body);

// Makes each section end where the next begins, and the last at `end`.
void close_sections(std::vector<Section>& sections, std::uint32_t end);

}  // namespace connote
