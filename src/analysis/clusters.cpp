#include "analysis/clusters.h"

#include <fmt/format.h>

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

void Totals::add(std::uint64_t cluster, double value, double weight) {
  if (clusters_.empty() || clusters_.back().cluster != cluster) clusters_.push_back({cluster});
  clusters_.back().sum += value;
  clusters_.back().count += weight;
  sum_ += value;
  weight_ += weight;
}

void Totals::add(const Totals& other) {
  for (const ClusterTotal& total : other.clusters_) add(total.cluster, total.sum, total.count);
}

std::vector<DocumentId> Totals::documents() const {
  std::vector<DocumentId> documents;
  documents.reserve(clusters_.size());
  for (const ClusterTotal& total : clusters_) documents.push_back(document_of(total.cluster));
  keep_distinct(documents);
  return documents;
}

Grain Totals::grain(const Corpus& corpus) const {
  std::set<std::uint64_t> sections;
  for (const ClusterTotal& total : clusters_) {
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
  std::vector<ClusterTotal> totals = clusters_;
  for (ClusterTotal& total : totals) total.cluster = coarsened(corpus, total.cluster, grain);
  return totals;
}

Estimate Totals::mean(const Corpus& corpus) const { return cluster_mean(at_grain(corpus, grain(corpus))); }

Estimate Totals::mean_less(const Corpus& corpus, const Totals& other) const {
  const auto [coarse, fine] = std::ranges::minmax({grain(corpus), other.grain(corpus)});
  const Grain shared = coarse == Grain::work ? coarse : fine;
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
      "A number from fewer than {} documents or works, or passages of a single work, has no interval.",
      kMinClusters);
  const auto lacks_one = [](const Estimate& estimate) {
    return estimate.clusters > 0 && !estimate.uncertainty;
  };
  if (std::ranges::any_of(estimates, lacks_one) && std::ranges::count(notes, note) == 0)
    notes.push_back(note);
}

}  // namespace connote
