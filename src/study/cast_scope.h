#pragma once

#include <cstdint>

#include "connote/method.h"
#include "text/document.h"

namespace connote {

inline constexpr std::uint32_t kLongWorkWords = 20'000;

// Whether a document's names stay within its work instead of joining across the corpus.
inline bool has_own_cast(CastScope scope, DocumentKind kind, std::uint32_t words, bool names_its_work) {
  if (scope != CastScope::automatic) return scope == CastScope::work;
  return kind != DocumentKind::prose || words > kLongWorkWords || names_its_work;
}

}  // namespace connote
