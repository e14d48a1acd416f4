#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scores/observe.h"
#include "stats/jackknife.h"

namespace connote {

// What errors are clustered by, from coarse to fine. A document whose names join across the corpus is a work.
enum class Grain { work, section, block };

// Whether errors may be clustered within a document: it has its own cast, or is the whole study.
bool has_passages(const Corpus& corpus, const CorpusDocument& document);

// The section and the block of text at an offset, as one number.
std::uint64_t passage_at(const CorpusDocument& document, std::uint32_t offset);

// The cluster that holds a passage of a document, at the grain of sections or of blocks.
std::uint64_t passage_cluster(std::size_t document, std::uint64_t passage, Grain grain);

// The finest cluster of an observation: its document, section and block of text.
std::uint64_t cluster_of(const Corpus& corpus, const Observation& observation);

// The cluster of a coarser grain that holds a finest one.
std::uint64_t coarsened(const Corpus& corpus, std::uint64_t cluster, Grain grain);

// The observations behind one number, summed for each person within their finest clusters.
class Totals {
 public:
  void add(std::uint64_t cluster, IdentityId person, double value, double weight);
  void add(const Totals& other);

  double sum() const { return sum_; }
  double weight() const { return weight_; }
  std::vector<DocumentId> documents() const;
  std::size_t people() const { return weights_of_people().size(); }
  // The part of the weight that is one person's, at most.
  double largest_share() const;

  // By work, unless all lie in one work that has its own cast or is the whole study: then by section where
  // there are enough, else by block.
  Grain grain(const Corpus& corpus) const;
  std::vector<ClusterTotal> at_grain(const Corpus& corpus, Grain grain) const;

  using ProfileOf = std::function<std::uint32_t(DocumentId, IdentityId)>;
  // With no weighting it is of one person, who is not drawn from others, and only clusters count.
  CrossedSample crossed(const Corpus& corpus, Grain grain, std::optional<Weighting> weighting,
                        const ProfileOf& profile_of = {}) const;

  // A pool has a weighting.
  Estimate mean(const Corpus& corpus, std::optional<Weighting> weighting = std::nullopt) const;
  // The grain at which it can be set against another.
  Grain shared_grain(const Corpus& corpus, const Totals& other) const;
  // Of two single people.
  Estimate mean_less(const Corpus& corpus, const Totals& other) const;

 private:
  std::vector<double> weights_of_people() const;

  std::vector<CrossedTotal> clusters_;
  double sum_ = 0;
  double weight_ = 0;
};

// Adds the columns NAME, NAME_low and NAME_high.
void add_estimates(TableBuilder& table, const std::string& name, std::span<const Estimate> estimates);

// Why some of them have no interval. Adds nothing if all have one, or if the note is there already.
void note_missing_intervals(std::span<const Estimate> estimates, std::vector<std::string>& notes);

}  // namespace connote
