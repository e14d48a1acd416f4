#pragma once

#include <span>
#include <string>
#include <string_view>

#include "outline.h"

namespace connote::cli {

// The scripts in cli/completion call the program with this word, and then with those typed so far.
inline constexpr std::string_view kCompleteRequest = "__complete";

// What the last of `words` may become: a line each, with a tab before any description.
std::string completions(const CommandOutline& program, std::span<const std::string> words);

}  // namespace connote::cli
