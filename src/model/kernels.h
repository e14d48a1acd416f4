#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "model/matrix.h"

// Loops over rows, each compiled for several instruction sets and chosen at run time. Sums are taken in one
// fixed order, so AVX2 and AVX-512 give the same bits.
namespace connote {

// What `quantise` stores for zero: integer products take one of their sides unsigned.
inline constexpr int kZeroPoint = 128;

enum class Activation { none, gelu };

// The two must be equally long.
float dot(std::span<const float> left, std::span<const float> right);

// Entry (i, j) is the dot product of row i of `left` and row j of `right`.
Matrix dot_rows(Rows left, Rows right);

// target += factor * source
void add_scaled(std::span<float> target, std::span<const float> source, float factor = 1);

// products = left * right
void multiply_each(std::span<const float> left, std::span<const float> right, std::span<float> products);

// target = max(target + terms, 0), where each term points to a row as long as the target.
void add_and_rectify(std::span<float> target, std::initializer_list<const float*> terms);

// The position of the first highest score. There must be one.
std::size_t best_of(std::span<const float> scores);

// Replaces each value x by x * P(X < x) for a standard normal X, to within 0.00003.
void gelu(std::span<float> values);

// Standardises a row, then scales and shifts each column.
void normalise_layer(std::span<float> row, std::span<const float> gains, std::span<const float> shifts,
                     float epsilon);

// Stores round(value / scale) + kZeroPoint for each value, and returns scale: the largest magnitude / 127.
float quantise(std::span<const float> row, std::uint8_t* stored);

// row = values * scale
void restore(const std::int8_t* values, float scale, std::span<float> row);

// What turns each column's integer sum back into a float. These and the sums are padded to whole vectors.
struct ColumnTerms {
  AlignedVector<std::int32_t> offsets;  // What kZeroPoint contributes to the sum.
  AlignedVector<float> scales;
  AlignedVector<float> biases;
};

// row = activation((sums - offsets) * scales * row_scale + biases)
void dequantise(const std::int32_t* sums, float row_scale, const ColumnTerms& terms, Activation activation,
                std::span<float> row);

}  // namespace connote
