#pragma once

#include <cstddef>

namespace connote {

// Integer products work on whole multiples of these, so their matrices are padded.
inline constexpr std::size_t kRowStep = 8;
inline constexpr std::size_t kColumnStep = 32;

}  // namespace connote
