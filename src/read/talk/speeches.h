#pragma once

#include <string>
#include <string_view>

#include "text/document.h"

namespace connote {

// Adds a speech as passages, without its time stamps and remarks such as "(laughs)". In a screenplay's kind
// of document, directions in brackets become action. `speech` is a view into the document's text, and
// `speaker` is empty if nobody is named.
void add_speech(std::string_view speech, const std::string& speaker, Document& document);

// Adds action or narration, without any brackets around it.
void add_direction(std::string_view direction, Document& document);

// Whether all of the text is in one pair of brackets, or follows a square one that is never closed.
bool is_bracketed(std::string_view text);

}  // namespace connote
