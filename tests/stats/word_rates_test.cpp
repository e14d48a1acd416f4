#include "stats/word_rates.h"

#include <gtest/gtest.h>

#include <random>

namespace connote {
namespace {

// Documents of uneven sizes, each with a rate of its own, so that a word comes in bursts.
WordRate drawn(std::mt19937& random, int documents, double rate) {
  WordRate drawn;
  for (int at = 0; at < documents; ++at) {
    const int size = 50 + random() % 400;
    const double own_rate = std::gamma_distribution(0.5, 2 * rate)(random);
    const int uses = std::poisson_distribution(size * own_rate + 1e-12)(random);
    drawn.group.add_document(size);
    if (uses > 0) drawn.uses.add_document(uses, size);
  }
  return drawn;
}

TEST(WordRates, TheTestOfDocumentsKeepsItsLevelWhereTheLogOddsDoNot) {
  std::mt19937 random(1);
  int by_documents = 0;
  int by_words = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const WordRate first = drawn(random, 20, 0.02);
    const WordRate second = drawn(random, 100, 0.02);
    by_documents += rate_difference(first, second)->p_value < 0.05;
    const LogOdds odds = log_odds(first, second, 1, 50);
    by_words += std::abs(odds.value / odds.std_error) > 1.96;
  }
  EXPECT_LT(by_documents, 60);
  EXPECT_GT(by_words, 300);
  EXPECT_LT(rate_difference(drawn(random, 100, 0.04), drawn(random, 100, 0.01))->p_value, 0.01);
  EXPECT_FALSE(rate_difference(drawn(random, 4, 0.04), drawn(random, 100, 0.01)));
}

TEST(WordRates, PottsIntervalsCoverTheTrueShares) {
  std::mt19937 random(2);
  for (const double scale : {0.0001, 0.005}) {
    int covered = 0;
    int given = 0;
    for (int trial = 0; trial < 400; ++trial) {
      const WordRate rates[] = {drawn(random, 30, scale), drawn(random, 60, 3 * scale),
                                drawn(random, 100, 6 * scale)};
      const std::vector<PottsScore> scores = normalised_rates(rates);
      for (const auto& [at, share] : {std::pair(0, 0.1), {1, 0.3}, {2, 0.6}}) {
        covered += scores[at].share_interval->contains(share);
        ++given;
      }
    }
    EXPECT_NEAR(1.0 * covered / given, 0.96, 0.03) << scale;
  }
}

}  // namespace
}  // namespace connote
