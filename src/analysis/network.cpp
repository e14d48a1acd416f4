#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "analysis/clusters.h"
#include "analysis/portrayal.h"
#include "analysis/wording.h"
#include "connote/error.h"

namespace connote {
namespace {

constexpr std::size_t kMostNodes = 2000;
constexpr std::size_t kVerbsOnAnEdge = 5;

using Pair = std::pair<SubjectId, SubjectId>;

std::vector<SubjectId> all_subjects(const Roster& roster) {
  std::vector<SubjectId> ids;
  for (std::uint32_t at = 0; at < roster.subjects().size(); ++at) ids.push_back(SubjectId{at});
  return ids;
}

TableBuilder node_table(const Roster& roster) {
  TableBuilder table;
  table.add("id", all_subjects(roster), index_of<SubjectId>);
  roster.add_columns(table, all_subjects(roster));
  table.add("mentions", roster.subjects(), &Subject::mentions);
  return table;
}

TableBuilder edge_table(const Roster& roster, std::span<const Pair> pairs) {
  TableBuilder table;
  table.add("source", pairs, [](Pair pair) { return index_of(pair.first); })
      .add("target", pairs, [](Pair pair) { return index_of(pair.second); })
      .add("source_name", pairs, [&](Pair pair) { return roster[pair.first].name; })
      .add("target_name", pairs, [&](Pair pair) { return roster[pair.second].name; });
  return table;
}

// For each pair, the first's mean score less the second's in each document that scores both. Within a single
// work a passage stands in for the document.
std::map<Pair, std::vector<ClusterTotal>> shared_differences(const Inquiry& inquiry,
                                                             std::vector<std::string>& notes) {
  std::map<SubjectId, Totals> totals;
  const std::vector<std::string> observed = inquiry.observe(Detail::scores, [&](const Observation& found) {
    totals[found.subject].add(cluster_of(inquiry.corpus, found), found.person, found.value, found.weight);
  });
  std::ranges::copy(observed, std::back_inserter(notes));
  Totals all;
  for (const auto& [subject, own] : totals) all.add(own);
  const Grain grain = all.grain(inquiry.corpus);
  std::map<std::uint64_t, std::map<SubjectId, ClusterTotal>> units;
  for (const auto& [subject, own] : totals) {
    for (const ClusterTotal& total : own.at_grain(inquiry.corpus, grain)) {
      units[total.cluster][subject].sum += total.sum;
      units[total.cluster][subject].count += total.count;
    }
  }
  std::map<Pair, std::vector<ClusterTotal>> differences;
  for (const auto& [unit, present] : units) {
    for (auto first = present.begin(); first != present.end(); ++first) {
      for (auto second = std::next(first); second != present.end(); ++second) {
        const double difference =
            first->second.sum / first->second.count - second->second.sum / second->second.count;
        differences[{first->first, second->first}].push_back({unit, difference, 1});
      }
    }
  }
  return differences;
}

// The sum of a node's edges, outgoing less incoming, and how it shifts when each document is left out.
class NodeScore {
 public:
  void add(std::span<const ClusterTotal> edge, double mean, double sign) {
    value_ += sign * mean;
    for (const ClusterTotal& shared : edge) {
      shifts_[shared.cluster] += sign * (edge.size() == 1 ? -mean : (mean - shared.sum) / (edge.size() - 1));
    }
  }

  Estimate estimate() const {
    const double count = shifts_.size();
    if (count < kMinClusters) return {value_, shifts_.size()};
    double sum = 0;
    double squares = 0;
    for (const auto& [cluster, shift] : shifts_) {
      sum += shift;
      squares += shift * shift;
    }
    const double variance = (count - 1) / count * std::max(squares - sum * sum / count, 0.0);
    return {value_, shifts_.size(), t_uncertainty(value_, std::sqrt(variance), count - 1)};
  }

 private:
  double value_ = 0;
  std::unordered_map<std::uint64_t, double> shifts_;
};

Network difference_network(const Inquiry& inquiry) {
  std::vector<std::pair<Pair, Estimate>> edges;
  std::vector<NodeScore> nodes(inquiry.roster.subjects().size());
  std::vector<std::string> notes = inquiry.notes();
  for (auto& [pair, shared] : shared_differences(inquiry, notes)) {
    const double mean = cluster_mean(shared).value;
    nodes[index_of(pair.first)].add(shared, mean, 1);
    nodes[index_of(pair.second)].add(shared, mean, -1);
    if (mean < 0) std::ranges::for_each(shared, [](ClusterTotal& total) { total.sum = -total.sum; });
    edges.emplace_back(mean < 0 ? Pair(pair.second, pair.first) : pair, cluster_mean(shared));
  }
  std::ranges::stable_sort(edges, std::greater(), [](const auto& edge) { return edge.second.clusters; });
  const std::vector<Estimate> weights = column_of(edges, &std::pair<Pair, Estimate>::second);
  const std::vector<Estimate> scores = column_of(nodes, &NodeScore::estimate);
  TableBuilder node_columns = node_table(inquiry.roster);
  add_estimates(node_columns, "score", scores);
  TableBuilder edge_columns = edge_table(inquiry.roster, column_of(edges, &std::pair<Pair, Estimate>::first));
  add_estimates(edge_columns, "weight", weights);
  note_missing_intervals(weights, notes);
  return {node_columns.add("score_n", scores, &Estimate::clusters).finish(notes),
          edge_columns.add("weight_n", weights, &Estimate::clusters).finish(notes)};
}

struct Deeds {
  Pair pair;
  std::size_t count = 0;
  std::size_t reported = 0;  // Those that rest on someone's word.
  std::set<DocumentId> documents;
  std::map<std::string, std::size_t> verbs;
};

std::string commonest_verbs(const Deeds& deeds) {
  std::vector<std::pair<std::string, std::size_t>> verbs(deeds.verbs.begin(), deeds.verbs.end());
  std::ranges::stable_sort(verbs, std::greater(), &std::pair<std::string, std::size_t>::second);
  return listed(
      column_of(verbs, [](const auto& verb) { return fmt::format("{} ({})", verb.first, verb.second); }),
      kVerbsOnAnEdge);
}

// Counts what passes from one subject to another.
class DeedCounter {
 public:
  explicit DeedCounter(const Inquiry& inquiry) : inquiry_(inquiry), notes_(inquiry.notes()) {}

  void observe(const std::function<void(const Observation&)>& visit) {
    std::ranges::copy(inquiry_.observe(Detail::text, visit), std::back_inserter(notes_));
  }

  Deeds& add(const Observation& found, SubjectId target) {
    Deeds& deeds = by_pair_[{found.subject, target}];
    deeds.pair = {found.subject, target};
    ++deeds.count;
    deeds.documents.insert(found.document);
    return deeds;
  }

  // The nodes' columns count what leaves each, and what reaches it.
  Network network(std::string_view outgoing, std::string_view incoming,
                  const std::function<void(TableBuilder&, std::span<const Deeds>)>& add_more) const {
    std::vector<Deeds> edges = column_of(by_pair_, [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(edges, std::greater(), &Deeds::count);
    std::vector<std::size_t> from(inquiry_.roster.subjects().size());
    std::vector<std::size_t> to(from.size());
    for (const Deeds& deeds : edges) {
      from[index_of(deeds.pair.first)] += deeds.count;
      to[index_of(deeds.pair.second)] += deeds.count;
    }
    TableBuilder table = edge_table(inquiry_.roster, column_of(edges, &Deeds::pair));
    table.add("weight", edges, &Deeds::count).add("documents", edges, [](const Deeds& deeds) {
      return deeds.documents.size();
    });
    add_more(table, edges);
    return {node_table(inquiry_.roster).add(outgoing, from).add(incoming, to).finish(notes_),
            table.finish(notes_)};
  }

 private:
  const Inquiry& inquiry_;
  std::vector<std::string> notes_;
  std::map<Pair, Deeds> by_pair_;
};

Network action_network(const Inquiry& inquiry) {
  DeedCounter counter(inquiry);
  counter.observe([&](const Observation& found) {
    std::set<SubjectId> reached;
    for (const EventRow& other : found.verb) {
      if (!acts_on(*found.event, other, inquiry.scorer.method())) continue;
      const std::optional<SubjectId> patient =
          inquiry.roster.subject_of(inquiry.corpus.identity_of(found.document, other.local_id));
      if (!patient || !reached.insert(*patient).second) continue;
      Deeds& deeds = counter.add(found, *patient);
      deeds.reported += found.saying.voice != Voice::writer;
      ++deeds.verbs[fmt::format("{}{}{}", other.lemma, other.preposition.empty() ? "" : " ",
                                other.preposition)];
    }
  });
  return counter.network("as_agent", "as_patient", [](TableBuilder& table, std::span<const Deeds> edges) {
    table.add("verbs", edges, commonest_verbs).add("reported", edges, &Deeds::reported);
  });
}

Network speech_network(const Inquiry& inquiry) {
  if (inquiry.corpus.is_first_format()) throw InputError(first_format_note("has no addressee"));
  DeedCounter counter(inquiry);
  std::map<Pair, std::size_t> words;
  std::size_t quotes = 0;
  std::size_t addressed = 0;
  counter.observe([&](const Observation& found) {
    const bool is_quote = inquiry.scorer.dimensions()[found.dimension].basis == Basis::quote;
    quotes += is_quote;
    if (!found.saying.addressee) return;
    addressed += is_quote;
    const std::optional<SubjectId> target = inquiry.roster.subject_of(*found.saying.addressee);
    if (target && is_quote) counter.add(found, *target);
    if (target && !is_quote) words[{found.subject, *target}] += std::llround(found.value);
  });
  Network graph =
      counter.network("as_speaker", "as_addressee", [&](TableBuilder& table, std::span<const Deeds> edges) {
        table.add("quoted_words", edges, [&](const Deeds& deeds) { return words[deeds.pair]; });
      });
  graph.nodes.notes.push_back(fmt::format("The addressee is known for {} of their {}.",
                                          fmt::group_digits(addressed), counted(quotes, "quote")));
  graph.edges.notes = graph.nodes.notes;
  return graph;
}

}  // namespace

Network network_tables(Scorer scorer, const NetworkOptions& options) {
  if (options.kind == NetworkKind::actions) {
    scorer.replace({"events"});
  } else if (options.kind == NetworkKind::speech) {
    scorer.replace({"quotes", "quoted_words"});
  } else if (options.scoring.dimensions.empty()) {
    scorer.replace({"power"});
  } else if (scorer.dimensions().size() > 1 || scorer.dimensions()[0].is_total) {
    throw InputError("A network of differences takes one --dimension, which is a score and not a count.");
  }
  const Inquiry inquiry = make_inquiry(scorer, options, options.top);
  if (inquiry.roster.subjects().size() > kMostNodes) {
    throw InputError(
        fmt::format("A network has at most {} nodes, and this one would have {}. Lower --top, or filter.",
                    kMostNodes, inquiry.roster.subjects().size()));
  }
  if (options.kind == NetworkKind::speech) return speech_network(inquiry);
  return options.kind == NetworkKind::actions ? action_network(inquiry) : difference_network(inquiry);
}

}  // namespace connote
