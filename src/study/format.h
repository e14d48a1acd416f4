#pragma once

namespace connote {

// The format that `analyze` writes. Questions read every one from the first on.
inline constexpr int kStudyFormat = 2;

// It scores verbs without their context, and has no status, indirect speech or addressees.
inline constexpr int kFirstStudyFormat = 1;

}  // namespace connote
