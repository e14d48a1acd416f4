#pragma once

#include <array>
#include <string_view>

namespace connote {

// Why a passage is not the article's own.
enum class BoilerplateReason { credit, byline, appeal, link, furniture, repeated, pattern };
inline constexpr std::array<std::string_view, 7> kBoilerplateReasonNames = {
    "credit", "byline", "appeal", "link", "furniture", "repeated", "pattern"};

}  // namespace connote
