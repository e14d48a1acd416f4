#pragma once

#include <map>
#include <string>
#include <vector>

#include "words/text_source.h"

namespace connote {

class TextEncoder;

// How some texts use a word.
struct CorpusWord {
  std::size_t count = 0;
  std::size_t documents = 0;
  bool without_capital = false;  // Whether it is ever written so.
  std::vector<float> states;     // The sum over its uses, if an encoder read them.
};

using CorpusWords = std::map<std::string, CorpusWord>;

// Leaves out function words, and names: a capital inside a sentence marks one, and so does a word that always
// has its capital. The encoder may be null.
CorpusWords corpus_words(TextSource& texts, const TextEncoder* encoder);

}  // namespace connote
