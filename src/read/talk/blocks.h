#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/talk/labels.h"

namespace connote {

// A heading, a speech with its label, or a paragraph with neither.
struct TalkBlock {
  std::string_view text;   // Without the label.
  std::string_view label;  // Empty if it has none.
  std::optional<PlayHeading> heading;
};

// Empty unless labels of one style recur and take turns through most of the text.
std::vector<TalkBlock> talk_blocks(std::string_view text);

}  // namespace connote
