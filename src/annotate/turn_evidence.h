#pragma once

#include <cmath>
#include <vector>

#include "annotate/speech_habits.h"

namespace connote {

// From 1 down towards 0.
inline float nearness(std::size_t distance, float halving) {
  return halving / (halving + static_cast<float>(distance));
}
inline float size_of(std::size_t count) { return std::log1p(static_cast<float>(count)) / 6; }

void append(std::vector<float>& evidence, auto... more) {
  (evidence.push_back(static_cast<float>(more)), ...);
}

// The paragraphs that a turn lies in.
WordRange paragraphs_of(const Parse& parse, const Turn& turn);

// What a turn and those around it show, whoever speaks: their tags, their words and what parts them.
std::vector<float> evidence_of_turn(const Discourse& discourse, const Conversation& conversation,
                                    const SpeechHabits& habits, std::size_t at);

}  // namespace connote
