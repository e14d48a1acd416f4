#pragma once

#include <array>
#include <span>
#include <vector>

#include "model/linear.h"
#include "model/reading.h"
#include "model/windows.h"

namespace connote {

// Martinez et al.'s tagger: a bidirectional GRU reads a sentence once for each verb, and labels every word
// as none, action, agent or patient.
class RoleTagger {
 public:
  RoleTagger(const TensorFile& file, std::size_t width);

  // Every word of a participant is an argument, its titles too. `words` are those of the batch.
  std::vector<Argument> tag(const Batch& batch, Rows states, std::span<const Word> words) const;

 private:
  // One direction of the GRU. The rows are PyTorch's: reset, update and candidate.
  struct Direction {
    Matrix input_weights;
    Matrix state_weights;
    Matrix input_bias;
    Matrix state_bias;
  };

  // The states of both directions, side by side.
  Matrix recur(const Matrix& inputs) const;

  Linear words_;
  std::size_t size_;
  Linear predicate_;
  Matrix marker_;
  std::array<Direction, 2> directions_;
  Linear scores_;
};

}  // namespace connote
