#include "model/linear.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

#include "model/integer_weights.h"

namespace connote {
namespace {

// Wider than this, a sum of products could pass 32 bits.
constexpr std::size_t kMostInputs = 1 << 16;

template <typename Target, typename Source>
void extend(Target& target, const Source& source) {
  target.insert(target.end(), source.begin(), source.end());
}

}  // namespace

Linear::Linear(const TensorFile& file, std::initializer_list<std::string> names) {
  QuantisedMatrix stacked;
  for (const std::string& name : names) {
    const QuantisedMatrix part = file.quantised(name);
    if (part.columns > kMostInputs || (inputs_ != 0 && part.columns != inputs_)) {
      file.reject(fmt::format("{} cannot have {} inputs", name, part.columns));
    }
    inputs_ = stacked.columns = part.columns;
    extend(stacked.values, part.values);
    extend(stacked.scales, part.scales);
    const std::string bias = name + ".bias";
    extend(terms_.biases,
           file.contains(bias) ? file.floats(bias, part.rows()) : std::vector<float>(part.rows()));
  }
  pack(stacked);
}

void Linear::pack(const QuantisedMatrix& weights) {
  inputs_ = weights.columns;
  extend(terms_.scales, weights.scales);
  for (std::size_t row = 0; row < weights.rows(); ++row) {
    const std::int8_t* values = &weights.values[row * inputs_];
    terms_.offsets.push_back(kZeroPoint * std::accumulate(values, values + inputs_, 0));
  }
  outputs_ = weights.rows();
  terms_.offsets.resize(round_up(outputs_, kColumnStep));
  terms_.scales.resize(terms_.offsets.size());
  terms_.biases.resize(terms_.offsets.size());
  weights_ = IntegerWeights::pack(weights);
}

Matrix Linear::apply(Rows input, Activation activation) const {
  Matrix output = Matrix::unset(input.rows(), outputs());
  apply(input, output, activation);
  return output;
}

void Linear::apply(Rows input, MutableRows output, Activation activation) const {
  if (input.rows() == 0) return;
  if (input.columns() != inputs() || output.columns() != outputs() || output.rows() != input.rows()) {
    throw std::invalid_argument(fmt::format("A map from {} to {} columns was applied from {} to {}.",
                                            inputs(), outputs(), input.columns(), output.columns()));
  }
  constexpr std::size_t kBlock = IntegerWeights::kMostRows;
  const std::size_t input_stride = weights_->input_stride();
  thread_local AlignedVector<std::uint8_t> quantised;
  quantised.resize(std::max(quantised.size(), kBlock * input_stride));
  std::array<float, kBlock> scales;
  for (std::size_t first = 0; first < input.rows(); first += kBlock) {
    const std::size_t count = std::min(kBlock, input.rows() - first);
    for (std::size_t row = 0; row < count; ++row) {
      scales[row] = quantise(input.row(first + row), &quantised[row * input_stride]);
    }
    weights_->apply({quantised.data(), scales.data()}, terms_, activation, output.slice(first, count));
  }
}

}  // namespace connote
