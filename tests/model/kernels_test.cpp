#include "model/kernels.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "model/attention.h"
#include "model/random_rows.h"

namespace connote {
namespace {

double exact_dot(std::span<const float> left, std::span<const float> right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

TEST(Kernels, DotRowsOfAnyWidth) {
  for (std::size_t width = 0; width < 140; ++width) {
    const Matrix left = random_rows(2, width);
    const Matrix right = random_rows(3, width);
    const Matrix products = dot_rows(left, right);
    for (std::size_t cell = 0; cell < 6; ++cell) {
      EXPECT_NEAR(products.values()[cell], exact_dot(left.row(cell / 3), right.row(cell % 3)), 1e-5) << width;
    }
  }
}

TEST(Kernels, GeluFollowsTheErrorFunction) {
  const Matrix before = random_rows(1, 5001, 12);
  Matrix after = before;
  gelu(after.values());
  for (std::size_t at = 0; at < before.columns(); ++at) {
    const double value = before(0, at);
    ASSERT_NEAR(after(0, at), value * std::erfc(-value / std::sqrt(2)) / 2, 3e-5) << value;
  }
}

TEST(Kernels, FindTheFirstHighestScore) {
  for (std::size_t width = 1; width < 70; ++width) {
    Matrix scores = random_rows(1, width, 3);
    for (float& score : scores.values()) score = std::round(score) - 5;
    EXPECT_EQ(best_of(scores.row(0)), std::ranges::max_element(scores.values()) - scores.values().begin());
  }
}

TEST(Kernels, QuantiseARowOfZeros) {
  std::vector<std::uint8_t> stored(5);
  EXPECT_LT(quantise(std::vector<float>(5), stored.data()), 1e-20);
  EXPECT_EQ(stored, std::vector<std::uint8_t>(5, kZeroPoint));
}

double exact_attention(const Matrix& projections, std::size_t head_width, std::size_t row,
                       std::size_t column) {
  const std::size_t width = projections.columns() / 3;
  const std::size_t first = column / head_width * head_width;
  double sum = 0;
  double total = 0;
  for (std::size_t key = 0; key < projections.rows(); ++key) {
    const double score = exact_dot(projections.row(row).subspan(first, head_width),
                                   projections.row(key).subspan(width + first, head_width));
    const double weight = std::exp(score / std::sqrt(head_width));
    sum += weight * projections(key, 2 * width + column);
    total += weight;
  }
  return sum / total;
}

void expect_exact_attention(const Matrix& projections, std::size_t heads) {
  Matrix mixed(projections.rows(), projections.columns() / 3);
  attend(projections, heads, mixed);
  for (std::size_t cell = 0; cell < mixed.values().size(); cell += 7) {
    const double expected =
        exact_attention(projections, mixed.columns() / heads, cell / mixed.columns(), cell % mixed.columns());
    ASSERT_NEAR(mixed.values()[cell], expected, 0.01) << mixed.rows() << " by " << mixed.columns();
  }
}

TEST(Attention, MatchesFloatsAtAnyLengthAndWidth) {
  for (const std::size_t length : {1, 2, 7, 33, 128}) {
    for (const std::size_t head_width : {1, 13, 32, 64}) {
      expect_exact_attention(random_rows(length, head_width * 2 * 3, 3), 2);
    }
  }
}

TEST(Attention, DoesNotOverflowWhenEveryValueIsTheLargest) {
  Matrix projections(128, 3 * 32);
  for (std::size_t row = 0; row < projections.rows(); ++row) {
    std::ranges::fill(projections.row(row), row % 5 == 0 ? -2.0F : 2.0F);
  }
  expect_exact_attention(projections, 1);
}

}  // namespace
}  // namespace connote
