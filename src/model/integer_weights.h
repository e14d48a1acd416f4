#pragma once

#include <cstdint>
#include <memory>

#include "model/pair_product.h"
#include "model/tensor_file.h"

namespace connote {

// A quantised matrix, laid out for this processor. Its products are exact, so all processors agree on them.
class IntegerWeights {
 public:
  static constexpr std::size_t kRowStep = kPairRowStep;
  static constexpr std::size_t kMostRows = 96;

  // With oneDNN where the processor has VNNI or AMX. Elsewhere oneDNN's sums saturate, so with 16-bit pairs.
  static std::unique_ptr<const IntegerWeights> pack(const QuantisedMatrix& weights);
  virtual ~IntegerWeights() = default;

  // The lengths of a row of inputs and of a row of sums. Whatever lies in their padding is ignored.
  std::size_t input_stride() const { return input_stride_; }
  std::size_t sum_stride() const { return sum_stride_; }

  // Multiplies each row of inputs with each row of weights, on the calling thread.
  // `rows` is a multiple of kRowStep and at most kMostRows.
  virtual void multiply(const std::uint8_t* inputs, std::size_t rows, std::int32_t* sums) const = 0;

 protected:
  explicit IntegerWeights(const QuantisedMatrix& weights)
      : input_stride_(round_up(weights.columns, 4)), sum_stride_(round_up(weights.rows(), kPairColumnStep)) {}

 private:
  std::size_t input_stride_;
  std::size_t sum_stride_;
};

}  // namespace connote
