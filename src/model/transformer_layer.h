#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/linear.h"

namespace connote {

// Reads NAME.LayerNorm.weight and NAME.LayerNorm.bias.
class LayerNorm {
 public:
  LayerNorm(const TensorFile& file, const std::string& name, std::size_t width, float epsilon);

  void apply(std::span<float> row) const { normalise_layer(row, gains_, shifts_, epsilon_); }
  void add_and_apply(Rows updates, MutableRows states) const;

 private:
  std::vector<float> gains_;
  std::vector<float> shifts_;
  float epsilon_;
};

struct LayerShape {
  std::size_t width = 0;
  std::size_t head_size = 0;
  float epsilon = 0;
};

// One layer of a BERT, whose tensors have their Hugging Face names after `name`. They say how many heads and
// channels it has.
class TransformerLayer {
 public:
  TransformerLayer(const TensorFile& file, const std::string& name, const LayerShape& shape);

  // The rows come in runs of the given lengths, and each attends to its own run.
  void apply(std::span<const std::size_t> lengths, MutableRows states) const;

 private:
  std::size_t head_size_;
  Linear project_;
  Linear merge_;
  LayerNorm merge_norm_;
  Linear expand_;
  Linear contract_;
  LayerNorm contract_norm_;
};

}  // namespace connote
