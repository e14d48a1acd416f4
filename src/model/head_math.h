#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>

#include "model/linear.h"

// What several heads do with scores and rows.
namespace connote {

inline void softmax(std::span<float> scores) {
  const float top = std::ranges::max(scores);
  float sum = 0;
  for (float& score : scores) sum += score = std::exp(score - top);
  for (float& score : scores) score /= sum;
}

// Of the first few scores.
template <std::size_t size>
std::array<float, size> probabilities(std::span<const float> scores) {
  std::array<float, size> result;
  std::ranges::copy(scores.first(size), result.begin());
  softmax(result);
  return result;
}

inline Matrix pick_rows(Rows source, std::span<const std::uint32_t> rows) {
  Matrix picked = Matrix::unset(rows.size(), source.columns());
  for (std::size_t at = 0; at < rows.size(); ++at)
    std::ranges::copy(source.row(rows[at]), picked.row(at).begin());
  return picked;
}

inline Matrix pick_columns(Rows source, std::size_t first, std::size_t count) {
  Matrix picked = Matrix::unset(source.rows(), count);
  for (std::size_t row = 0; row < source.rows(); ++row) {
    std::ranges::copy(source.row(row).subspan(first, count), picked.row(row).begin());
  }
  return picked;
}

inline Matrix side_by_side(Rows left, Rows right) {
  Matrix both = Matrix::unset(left.rows(), left.columns() + right.columns());
  for (std::size_t row = 0; row < both.rows(); ++row) {
    std::ranges::copy(right.row(row), std::ranges::copy(left.row(row), both.row(row).begin()).out);
  }
  return both;
}

// The map heads.NAME, which must have the given shape. Zero outputs means any number.
inline Linear head_layer(const TensorFile& file, const std::string& name, std::size_t inputs,
                         std::size_t outputs = 0) {
  Linear layer(file, "heads." + name);
  if (layer.inputs() != inputs || (outputs != 0 && layer.outputs() != outputs)) {
    file.reject("heads." + name + " has the wrong shape");
  }
  return layer;
}

// The table heads.NAME, which must have the given shape.
inline Matrix head_table(const TensorFile& file, const std::string& name, std::size_t rows,
                         std::size_t columns) {
  Matrix table(rows, columns);
  std::ranges::copy(file.floats("heads." + name, rows * columns), table.values().begin());
  return table;
}

// Two layers with a GELU between them.
class Perceptron {
 public:
  Perceptron(const TensorFile& file, const std::string& hidden, const std::string& output, std::size_t inputs,
             std::size_t outputs = 0)
      : hidden_(head_layer(file, hidden, inputs)),
        output_(head_layer(file, output, hidden_.outputs(), outputs)) {}

  std::size_t outputs() const { return output_.outputs(); }
  Matrix apply(Rows input) const { return output_.apply(hidden_.apply(input, Activation::gelu)); }

 private:
  Linear hidden_;
  Linear output_;
};

}  // namespace connote
