#pragma once

#include <initializer_list>
#include <memory>
#include <string>

#include "model/kernels.h"
#include "model/matrix.h"
#include "model/tensor_file.h"

namespace connote {

class IntegerWeights;

// An affine map with 8-bit weights. Each row of input is quantised by itself, so its result does not depend
// on the other rows. Safe to apply from many threads; each call stays on its own.
class Linear {
 public:
  // Reads NAME.weight, NAME.scale and, if the file has it, NAME.bias.
  Linear(const TensorFile& file, const std::string& name) : Linear(file, {name}) {}
  // Several maps of one input, with their outputs side by side.
  Linear(const TensorFile& file, std::initializer_list<std::string> names);
  // Without biases.
  explicit Linear(const QuantisedMatrix& weights) { pack(weights); }

  std::size_t inputs() const { return inputs_; }
  std::size_t outputs() const { return outputs_; }

  Matrix apply(Rows input, Activation activation = Activation::none) const;
  // `output` may be the rows of `input` themselves.
  void apply(Rows input, MutableRows output, Activation activation = Activation::none) const;

 private:
  void pack(const QuantisedMatrix& weights);

  std::size_t inputs_ = 0;
  std::size_t outputs_ = 0;
  ColumnTerms terms_;
  std::shared_ptr<const IntegerWeights> weights_;
};

}  // namespace connote
