#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/head_math.h"
#include "model/reading.h"

namespace connote {

// For each word, the type of the mention that the head finds it to be the head of.
std::vector<std::optional<EntityType>> propose_mentions(const Perceptron& head, Rows states,
                                                        std::span<const Word> words);

// In the next two, `words` are a batch's, tagged and parsed, and `range` is where they lie in the text.

// Makes each of `names` that lies in the batch a person's name, unless it is part of a longer one.
void mark_person_names(std::span<Word> words, WordRange range, std::span<const WordRange> names);

// Reconciles the mentions that are proposed with the names: a name has one mention, at its top word.
std::vector<MentionHead> choose_mention_heads(std::span<const Word> words, WordRange range,
                                              std::span<const std::optional<EntityType>> proposed);

}  // namespace connote
