#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/boilerplate/outline.h"

namespace connote {

// What tells, beside its wording, whether a sentence is the article's own.
struct SentenceEvidence {
  // Some sentences in a row, whose wording is evidence too.
  struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::array<float, 9> repetition{};  // All zero where the outlet repeats nothing in or beside its paragraph.
  std::array<float, 42> form{};       // Its place, length, letters and topic, and those of its neighbours.
  std::array<Stretch, 14> stretches{};
  // Many of the outlet's articles have it in a paragraph that is all repeated, at an end or off their
  // subject.
  bool is_standing_note = false;
};

// `repeats` are those of find_repeats. A change here needs new weights from training/boilerplate.py.
std::vector<SentenceEvidence> gather_evidence(const Outline& outline, std::string_view outlet,
                                              std::span<const std::uint64_t> repeats);

}  // namespace connote
