#pragma once

#include <array>
#include <string>
#include <vector>

#include "scores/observe.h"

namespace connote {

// What a question has met in the rows that pass its filters, whether it counts them or not.
struct Intake {
  explicit Intake(std::size_t dimensions) : taken(dimensions), scored(dimensions) {}

  std::array<std::size_t, 3> voices{};  // The rows that have a score, by Voice.
  std::size_t unreal = 0;               // The events that a count leaves out, as they may not have happened.
  // For each dimension, the events that it takes, and those of them that it has a score for.
  std::vector<std::size_t> taken;
  std::vector<std::size_t> scored;

  std::vector<std::string> notes(const Inquiry& inquiry) const;
};

}  // namespace connote
