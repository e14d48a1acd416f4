#pragma once

#include <span>
#include <vector>

#include "model/attribution_head.h"
#include "model/portrayal_heads.h"
#include "model/tree_layer.h"
#include "model/windows.h"
#include "model/word_ratings.h"

namespace connote {

// Reads each sentence again, from the encoder's states and the parse, for what it shows of people and whose
// words it gives. It leaves the encoder as it is, so stored vectors and affect models stay valid.
// training/portrayal_network.py computes the same.
class PortrayalNetwork {
 public:
  // `inputs` is the width of the states that it is given.
  PortrayalNetwork(const TensorFile& file, WordRatings ratings, std::size_t inputs, std::size_t vocabulary);

  std::size_t width() const { return input_.outputs(); }
  const PortrayalHeads& heads() const { return heads_; }

  // Sets the contexts of the batch's sentences that mention someone, and gives the speech in those. `words`
  // and `states` are the batch's own, and `contexts` has a row for each word of the text.
  std::vector<Attribution> read(const Batch& batch, std::span<const Word> words, Rows states,
                                std::span<const MentionHead> mentions, CompactRows& contexts) const;

 private:
  // `rows` are the batch's words that are read, and `arcs` their trees.
  Matrix embed(const Batch& batch, std::span<const Word> words, Rows states,
               std::span<const std::uint32_t> rows, std::span<const Arc> arcs) const;

  QuantisedMatrix pieces_;
  Linear input_;
  Matrix relations_;
  WordRatings ratings_;
  Matrix levels_;  // A row for each level of each rating.
  LayerNorm norm_;
  TreeLayer first_;
  TransformerLayer second_;
  TreeLayer third_;
  PortrayalHeads heads_;
  AttributionHead attributions_;
};

}  // namespace connote
