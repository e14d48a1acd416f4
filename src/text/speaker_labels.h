#pragma once

#include <span>
#include <string_view>

namespace connote {

// Whether the words before a colon head a field, a list's item or a remark, and so name no speaker.
bool is_no_speaker(std::span<const std::string_view> words);

}  // namespace connote
