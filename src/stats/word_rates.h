#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "stats/estimate.h"

// How often a word comes in groups of documents. The sums are of whole numbers, so their order does not
// matter.
namespace connote {

// The sizes of a group's documents.
struct GroupSize {
  std::uint64_t documents = 0;
  std::uint64_t words = 0;
  std::uint64_t squares = 0;

  void add_document(std::uint64_t size) { add({1, size, size * size}); }
  void add(const GroupSize& other);
};

// One word's uses in a group's documents.
struct WordUses {
  std::uint64_t documents = 0;
  std::uint64_t count = 0;
  std::uint64_t squares = 0;
  std::uint64_t by_size = 0;  // Each document's count times its size.

  void add_document(std::uint64_t uses, std::uint64_t size) { add({1, uses, uses * uses, uses * size}); }
  void add(const WordUses& other) {
    documents += other.documents;
    count += other.count;
    squares += other.squares;
    by_size += other.by_size;
  }
};

struct WordRate {
  WordUses uses;
  GroupSize group;

  double value() const { return static_cast<double>(uses.count) / group.words; }
};

struct LogOdds {
  double value = 0;
  double std_error = 0;
};

// With an informative Dirichlet prior, which has the word `prior` times in
// `prior_size`.
LogOdds log_odds(const WordRate& first, const WordRate& second, double prior, double prior_size);

// How many times as much the counts vary between documents as if each word were drawn on its own. At least 1.
double burstiness(std::span<const WordRate> rates);

struct TestOfRates {
  double statistic = 0;
  double p_value = 1;
};

// The difference of the rates over its standard error, with documents as the unit. Nothing if a group has
// fewer than kMinClusters.
std::optional<TestOfRates> rate_difference(const WordRate& first, const WordRate& second);

// Pearson's statistic against one rate in all groups, over the burstiness.
double heterogeneity(std::span<const WordRate> rates);

struct PottsScore {
  double share = 0;  // The rate over the sum of all groups' rates. NaN if the word is in none.
  // Unset for a group of fewer than kMinClusters documents.
  std::optional<Interval> share_interval;
  std::optional<Interval> rate_interval;
};

// One for each group. Rates get Wilson's interval on their counts over the burstiness, and shares get the
// interval that Donner and Zou (2012) recover from those.
std::vector<PottsScore> normalised_rates(std::span<const WordRate> rates);

}  // namespace connote
