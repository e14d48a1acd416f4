#pragma once

#include <string_view>
#include <vector>

#include "read/boilerplate/reason.h"
#include "text/offsets.h"

namespace connote {

struct Inset {
  ByteSpan span;
  BoilerplateReason reason{};
};

// What stands within a paragraph, in order: a card of headlines that pops up over a name, "(Related: …)", and
// the label of an advertisement.
std::vector<Inset> find_insets(std::string_view text);

}  // namespace connote
