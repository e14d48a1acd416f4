#pragma once

#include <cstdint>
#include <memory>

#include "model/kernels.h"
#include "model/product_steps.h"
#include "model/tensor_file.h"

namespace connote {

// Rows as `quantise` stores them. Rows of padding follow, up to a multiple of kRowStep.
struct QuantisedRows {
  const std::uint8_t* values = nullptr;
  const float* scales = nullptr;
};

// A quantised matrix, laid out for this processor. Its products are exact, so all processors agree on them.
class IntegerWeights {
 public:
  static constexpr std::size_t kMostRows = 128;

  // Chooses the fastest kind that is exact here.
  static std::unique_ptr<const IntegerWeights> pack(const QuantisedMatrix& weights);
  virtual ~IntegerWeights() = default;

  // The length of a row of inputs. Whatever lies in its padding is ignored.
  std::size_t input_stride() const { return input_stride_; }

  // Multiplies each row of inputs with each row of weights and dequantises the sums, on the calling thread.
  // `output` has at most kMostRows rows.
  virtual void apply(QuantisedRows inputs, const ColumnTerms& terms, Activation activation,
                     MutableRows output) const = 0;

 protected:
  explicit IntegerWeights(const QuantisedMatrix& weights) : input_stride_(round_up(weights.columns, 4)) {}

 private:
  std::size_t input_stride_;
};

// For Highway's loops, which turn each sum into its float before it leaves its register.
std::unique_ptr<const IntegerWeights> pack_in_tiles(const QuantisedMatrix& weights);

}  // namespace connote
