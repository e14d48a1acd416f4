#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "read/talk/blocks.h"

namespace connote {

// Who each label stands for: "MV", "VELLING" and "A" for Marta Velling, where they can be nobody else. A
// joint label is its first speaker. The text above the first speech may spell out initials.
std::map<std::string_view, std::string> speakers_of(std::span<const TalkBlock> blocks);

}  // namespace connote
