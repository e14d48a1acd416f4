#include "scores/clusters.h"

#include <fmt/format.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <set>

namespace connote {
namespace {

// About 350 words.
constexpr std::uint32_t kBlockLength = 2000;

// A cluster packs its document, section and block, from the highest bits down.
constexpr int kFieldBits = 18;
constexpr std::uint64_t kFieldMask = (1U << kFieldBits) - 1;

DocumentId document_of(std::uint64_t cluster) { return static_cast<DocumentId>(cluster >> 2 * kFieldBits); }

std::uint64_t within_work(std::uint64_t cluster, Grain grain) {
  return grain == Grain::section ? cluster >> kFieldBits : cluster;
}

}  // namespace

bool has_passages(const Corpus& corpus, const CorpusDocument& document) {
  return document.own_cast || corpus.documents().size() == 1;
}

std::uint64_t passage_at(const CorpusDocument& document, std::uint32_t offset) {
  const SectionRow* section = document.section_at(offset);
  const std::uint32_t block = (offset - (section ? section->start : 0)) / kBlockLength;
  return ((section ? section->section : 0) & kFieldMask) << kFieldBits | (block & kFieldMask);
}

std::uint64_t passage_cluster(std::size_t document, std::uint64_t passage, Grain grain) {
  return within_work(document << 2 * kFieldBits | passage, grain);
}

std::uint64_t cluster_of(const Corpus& corpus, const Observation& observation) {
  const CorpusDocument& document = corpus.document(observation.document);
  const bool whole = observation.by_document || !has_passages(corpus, document);
  return passage_cluster(index_of(observation.document),
                         whole ? 0 : passage_at(document, observation.span->begin), Grain::block);
}

std::uint64_t coarsened(const Corpus& corpus, std::uint64_t cluster, Grain grain) {
  if (grain == Grain::work) return index_of(corpus.document(document_of(cluster)).cluster);
  return within_work(cluster, grain);
}

void Totals::add(std::uint64_t cluster, IdentityId person, double value, double weight) {
  // Entries need not be merged, so it looks only a little way back.
  constexpr std::ptrdiff_t kLookBack = 16;
  const auto end = clusters_.rbegin() + std::min(std::ssize(clusters_), kLookBack);
  const auto last = std::find_if(clusters_.rbegin(), end, [&](const CrossedTotal& total) {
    return total.cluster != cluster || total.person == index_of(person);
  });
  CrossedTotal& total =
      last != end && last->cluster == cluster ? *last : clusters_.emplace_back(index_of(person), cluster);
  total.sum += value;
  total.count += weight;
  sum_ += value;
  weight_ += weight;
}

void Totals::add(const Totals& other) {
  clusters_.insert(clusters_.end(), other.clusters_.begin(), other.clusters_.end());
  sum_ += other.sum_;
  weight_ += other.weight_;
}

std::vector<double> Totals::weights_of_people() const {
  boost::unordered_flat_map<std::uint64_t, double> weights;
  for (const CrossedTotal& total : clusters_) {
    if (total.count > 0) weights[total.person] += total.count;
  }
  return column_of(weights, [](const auto& entry) { return entry.second; });
}

double Totals::largest_share() const {
  return weight_ > 0 ? std::ranges::max(weights_of_people()) / weight_ : NAN;
}

std::vector<DocumentId> Totals::documents() const {
  std::vector<DocumentId> documents;
  documents.reserve(clusters_.size());
  for (const CrossedTotal& total : clusters_) documents.push_back(document_of(total.cluster));
  keep_distinct(documents);
  return documents;
}

Grain Totals::grain(const Corpus& corpus) const {
  std::set<std::uint64_t> sections;
  for (const CrossedTotal& total : clusters_) {
    const CorpusDocument& document = corpus.document(document_of(total.cluster));
    if (!has_passages(corpus, document) ||
        document.cluster != corpus.document(document_of(clusters_[0].cluster)).cluster) {
      return Grain::work;
    }
    sections.insert(coarsened(corpus, total.cluster, Grain::section));
  }
  return sections.size() >= kMinClusters ? Grain::section : Grain::block;
}

std::vector<ClusterTotal> Totals::at_grain(const Corpus& corpus, Grain grain) const {
  return column_of(clusters_, [&](const CrossedTotal& total) {
    return ClusterTotal{coarsened(corpus, total.cluster, grain), total.sum, total.count};
  });
}

CrossedSample Totals::crossed(const Corpus& corpus, Grain grain, std::optional<Weighting> weighting,
                              const ProfileOf& profile_of) const {
  constexpr std::uint64_t kNoIdentity = std::uint64_t{1} << 63;
  CrossedSample sample = {clusters_, weighting.value_or(Weighting::observations)};
  for (CrossedTotal& total : sample.totals) {
    if (profile_of)
      total.profile = profile_of(document_of(total.cluster), static_cast<IdentityId>(total.person));
    total.cluster = coarsened(corpus, total.cluster, grain);
    if (!weighting) total.person = kNoIdentity | total.cluster;
  }
  return sample;
}

Estimate Totals::mean(const Corpus& corpus, std::optional<Weighting> weighting) const {
  return weighting ? crossed_mean(crossed(corpus, grain(corpus), weighting))
                   : cluster_mean(at_grain(corpus, grain(corpus)));
}

Grain Totals::shared_grain(const Corpus& corpus, const Totals& other) const {
  const auto [coarse, fine] = std::ranges::minmax({grain(corpus), other.grain(corpus)});
  return coarse == Grain::work ? coarse : fine;
}

Estimate Totals::mean_less(const Corpus& corpus, const Totals& other) const {
  const Grain shared = shared_grain(corpus, other);
  return cluster_mean_difference(at_grain(corpus, shared), other.at_grain(corpus, shared));
}

void add_estimates(TableBuilder& table, const std::string& name, std::span<const Estimate> estimates) {
  const auto bound = [](double Interval::* end) {
    return [end](const Estimate& estimate) {
      return estimate.uncertainty ? std::optional(estimate.uncertainty->interval.*end) : std::nullopt;
    };
  };
  table.add(name, estimates, &Estimate::value)
      .add(name + "_low", estimates, bound(&Interval::low))
      .add(name + "_high", estimates, bound(&Interval::high));
}

void note_missing_intervals(std::span<const Estimate> estimates, std::vector<std::string>& notes) {
  const std::string note = fmt::format(
      "A number from fewer than {0} documents or works, or passages of a single work, has no interval. Nor "
      "has a group of fewer than {0} people.",
      kMinClusters);
  const auto lacks_one = [](const Estimate& estimate) {
    return estimate.clusters > 0 && !estimate.uncertainty;
  };
  if (std::ranges::any_of(estimates, lacks_one) && std::ranges::count(notes, note) == 0)
    notes.push_back(note);
}

}  // namespace connote
