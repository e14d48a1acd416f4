#pragma once

#include <array>
#include <span>
#include <string_view>

#include "connote/lexicon.h"
#include "lexicon/word_lexicon.h"

namespace connote {

// Plutchik's eight, each followed by its opposite.
inline constexpr std::array<std::string_view, 8> kPlutchiksEmotions = {
    "joy", "sadness", "trust", "disgust", "fear", "anger", "anticipation", "surprise"};

// Whether a category's name is that of an emotion in either scheme, or of a shade of one.
bool is_emotion(std::string_view name);

// One lexicon with a list for each emotion of the scheme that the lexicons have. A word that is in several
// shades of an emotion takes its highest weight. Throws InputError if they have none.
WordLexicon gather_emotions(std::span<const WordLexicon> lexicons, Emotions scheme);

}  // namespace connote
