#pragma once

#include <array>
#include <string_view>

namespace connote {

// `paper` reproduces a paper as published, also where that misleads.
enum class Method { standard, paper };
inline constexpr std::array<std::string_view, 2> kMethodNames = {"default", "paper"};

// Whether names join across documents (`corpus`) or each work has its own cast. `automatic` is `work` for
// scripts, books, long texts and documents that name their work.
enum class CastScope { automatic, corpus, work };
inline constexpr std::array<std::string_view, 3> kCastScopeNames = {"auto", "corpus", "work"};

}  // namespace connote
