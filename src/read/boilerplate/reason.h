#pragma once

#include <array>
#include <string>
#include <string_view>

#include "text/offsets.h"

namespace connote {

// Why a passage is not the article's own.
enum class BoilerplateReason { credit, byline, appeal, link, furniture, repeated, pattern };
inline constexpr std::array<std::string_view, 7> kBoilerplateReasonNames = {
    "credit", "byline", "appeal", "link", "furniture", "repeated", "pattern"};

inline std::string_view name_of(BoilerplateReason reason) {
  return kBoilerplateReasonNames[static_cast<std::size_t>(reason)];
}

// A passage that is not analysed.
struct LeftOut {
  CodePointSpan span;
  std::string_view reason;  // One of kBoilerplateReasonNames.
  std::string text;
};

}  // namespace connote
