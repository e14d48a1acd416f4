#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/matrix.h"

namespace connote {

// Words, as entry_key gives them, each with a vector that is not zero.
struct Vocabulary {
  std::vector<std::string> words;
  std::vector<float> values;  // The vectors, one after another.
  std::size_t width = 0;
  std::vector<std::string> notes;

  Rows vectors() const { return {values.data(), words.size(), width}; }
};

// Whether a token can be a lexicon's entry: it has a letter or an emoji, and no markup or wildcard.
bool is_lexical(std::string_view token);

struct VectorChoice {
  std::set<std::string> seeds;                     // Kept wherever they stand.
  std::size_t most = 0;                            // How many words to keep, from the top. 0 keeps all.
  std::function<bool(const std::string&)> wanted;  // Unset wants every word.
};

// Reads a word2vec, GloVe or fastText text file, which may be compressed. Of a word's spellings, the one in
// lower case stands, or else the first. Throws InputError, with its number, for a malformed line.
Vocabulary read_vector_file(const std::filesystem::path& path, const VectorChoice& choice);

}  // namespace connote
