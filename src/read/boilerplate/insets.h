#pragma once

#include <string>
#include <vector>

#include "read/boilerplate/reason.h"

namespace connote {

// Puts a space for each code point of what stands within a paragraph, and returns it in order: a card of
// headlines that pops up over a name, "(Related: …)", and the label of an advertisement.
std::vector<LeftOut> blank_insets(std::string& text);

}  // namespace connote
