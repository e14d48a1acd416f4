#include "model/tree_decoding.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace connote {
namespace {

TEST(TreeDecoding, BreaksACycleWhereThatCostsLeast) {
  Matrix scores(3, 3);
  std::ranges::copy(std::array{0, 9, 1, 9, 0, 8, 0, 0, 9}, scores.values().begin());
  EXPECT_THAT(decode_heads(scores), testing::ElementsAre(1, 2, 2));
}

TEST(TreeDecoding, LeadsEveryWordToARoot) {
  std::mt19937 random(5);
  for (int round = 0; round < 200; ++round) {
    const std::size_t size = 1 + random() % 30;
    Matrix scores(size, size);
    for (float& score : scores.values()) score = static_cast<float>(random() % 100);
    const std::vector<std::uint32_t> heads = decode_heads(scores);
    for (std::uint32_t word : heads) {
      for (std::size_t step = 0; step < size; ++step) word = heads[word];
      ASSERT_EQ(heads[word], word);
    }
  }
}

}  // namespace
}  // namespace connote
