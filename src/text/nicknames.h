#pragma once

#include <span>
#include <string_view>

namespace connote {

// The other forms of a folded first name: "william", "billy" and more for "bill".
std::span<const std::string_view> nicknames_of(std::string_view name);

}  // namespace connote
