#pragma once

// Include before any Highway header that compiles for several targets. These targets add nothing to the ones
// below them or have vectors of no fixed size, and each would lengthen the build.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE | HWY_RVV)
