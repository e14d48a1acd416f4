#include "induction/neighbours.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "model/kernels.h"
#include "stats/random.h"

namespace connote {
namespace {

TEST(NearestNeighbours, AreThoseOfAnExactSearch) {
  Random random(3);
  Matrix vectors(1500, 37);
  for (float& value : vectors.values()) value = static_cast<float>(random.uniform() - 0.4);
  const Matrix units = unit_rows(vectors);
  const auto found = nearest_neighbours(units, 10);
  for (std::size_t word = 0; word < units.rows(); word += 31) {
    std::vector<std::pair<float, std::uint32_t>> exact;
    for (std::uint32_t other = 0; other < units.rows(); ++other) {
      if (other != word) exact.emplace_back(-dot(units.row(word), units.row(other)), other);
    }
    std::ranges::sort(exact);
    ASSERT_EQ(found[word].size(), 10);
    for (std::size_t rank = 0; rank < 10; ++rank) EXPECT_EQ(found[word][rank].word, exact[rank].second);
  }
}

}  // namespace
}  // namespace connote
