#pragma once

#include <span>
#include <vector>

#include "model/encoder.h"
#include "model/head_settings.h"
#include "model/reading.h"
#include "model/tensor_file.h"

namespace connote {

// A word keeps its first pieces and its last, up to this many.
inline constexpr std::size_t kMostPiecesInWord = 8;

// Consecutive words that are encoded together.
struct Batch {
  WordRange words;
  std::vector<Window> windows;
  // What is parsed as one: a sentence, or a part of one that no window holds.
  std::vector<WordRange> stretches;
  // For each word the rows of its first and last piece in the encoder's states.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> rows;
};

// Throws InputError unless the files of a model folder belong together.
void check_fit(const HeadSettings& settings, const EncoderShape& shape, const WordPieces& vocabulary,
               const TensorFile& weights);

// Packs whole sentences into windows of at most `window` pieces, and a few windows into each batch.
std::vector<Batch> pack_windows(std::string_view text, const Reading& reading, const WordPieces& vocabulary,
                                std::size_t window);

// A row for each word: the mean of its first and last piece's.
Matrix word_states(const Batch& batch, Rows piece_states);

}  // namespace connote
