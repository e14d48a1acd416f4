#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "connote/error.h"
#include "questions/portrayal.h"
#include "scores/clusters.h"
#include "stats/crossed_sum.h"
#include "text/wording.h"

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

// For each document, the totals of each subject that it scores. Within a single work a passage stands in for
// the document.
using Units = std::map<std::uint64_t, std::map<SubjectId, std::vector<CrossedTotal>>>;

Units scored_units(const Inquiry& inquiry, std::vector<std::string>& notes) {
  std::map<SubjectId, Totals> totals;
  const std::vector<std::string> observed = inquiry.observe(Detail::scores, [&](const Observation& found) {
    totals[found.subject].add(cluster_of(inquiry.corpus, found), found.person, found.value, found.weight);
  });
  std::ranges::copy(observed, std::back_inserter(notes));
  Totals all;
  for (const auto& [subject, own] : totals) all.add(own);
  const Grain grain = all.grain(inquiry.corpus);
  Units units;
  for (const auto& [subject, own] : totals) {
    for (const CrossedTotal& total : own.crossed(inquiry.corpus, grain, inquiry.weighting(subject)).totals)
      units[total.cluster][subject].push_back(total);
  }
  return units;
}

// Calls visit(unit, first, second) for each two of a unit's entries.
void for_each_pair(const Units& units, const auto& visit) {
  for (const auto& [unit, present] : units) {
    for (auto first = present.begin(); first != present.end(); ++first) {
      for (auto second = std::next(first); second != present.end(); ++second) visit(unit, *first, *second);
    }
  }
}

double mean_of(std::span<const CrossedTotal> totals) {
  double sum = 0;
  double count = 0;
  for (const CrossedTotal& total : totals) {
    sum += total.sum;
    count += total.count;
  }
  return sum / count;
}

struct Edge {
  Pair pair;
  Estimate weight;
  std::size_t units = 0;
};

struct Graph {
  std::vector<Edge> edges;
  std::vector<Estimate> scores;
};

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

// An edge is the mean of the differences within the units that score both people.
Graph graph_of_people(const Units& units, std::size_t subjects) {
  std::map<Pair, std::vector<ClusterTotal>> differences;
  for_each_pair(units, [&](std::uint64_t unit, const auto& first, const auto& second) {
    differences[{first.first, second.first}].push_back(
        {unit, mean_of(first.second) - mean_of(second.second), 1});
  });
  Graph graph;
  std::vector<NodeScore> nodes(subjects);
  for (auto& [pair, shared] : differences) {
    const double mean = cluster_mean(shared).value;
    nodes[index_of(pair.first)].add(shared, mean, 1);
    nodes[index_of(pair.second)].add(shared, mean, -1);
    if (mean < 0) std::ranges::for_each(shared, [](ClusterTotal& total) { total.sum = -total.sum; });
    graph.edges.push_back(
        {mean < 0 ? Pair(pair.second, pair.first) : pair, cluster_mean(shared), shared.size()});
  }
  graph.scores = column_of(nodes, &NodeScore::estimate);
  return graph;
}

// An edge is the difference that `compare` finds in the units that score both groups.
Graph graph_of_groups(const Units& units, const Inquiry& inquiry) {
  struct Shared {
    std::array<CrossedSample, 2> sides;
    std::size_t units = 0;
  };
  std::map<Pair, Shared> pairs;
  const auto add = [&](const auto& entry, CrossedSample& side) {
    side.weighting = inquiry.weighting(entry.first).value_or(Weighting::observations);
    std::ranges::copy(entry.second, std::back_inserter(side.totals));
  };
  for_each_pair(units, [&](std::uint64_t /*unit*/, const auto& first, const auto& second) {
    Shared& shared = pairs[{first.first, second.first}];
    add(first, shared.sides[0]);
    add(second, shared.sides[1]);
    ++shared.units;
  });
  Graph graph;
  std::vector<std::vector<CrossedDifference>> nodes(inquiry.roster.subjects().size());
  for (const auto& [pair, shared] : pairs) {
    const auto& [first, second] = shared.sides;
    nodes[index_of(pair.first)].push_back({&first, &second});
    nodes[index_of(pair.second)].push_back({&second, &first});
    Edge edge = {pair, crossed_difference(first, second), shared.units};
    if (edge.weight.value < 0)
      edge = {{pair.second, pair.first}, crossed_difference(second, first), shared.units};
    graph.edges.push_back(edge);
  }
  graph.scores = column_of(nodes, crossed_sum);
  return graph;
}

Network difference_network(const Inquiry& inquiry) {
  std::vector<std::string> notes = inquiry.notes();
  const Units units = scored_units(inquiry, notes);
  const std::size_t subjects = inquiry.roster.subjects().size();
  auto [edges, scores] = std::ranges::any_of(inquiry.roster.subjects(), &Subject::is_pool)
                             ? graph_of_groups(units, inquiry)
                             : graph_of_people(units, subjects);
  std::vector<std::size_t> shared_units(subjects);
  for (const auto& [unit, present] : units) {
    for (const auto& [subject, totals] : present) shared_units[index_of(subject)] += present.size() > 1;
  }
  std::ranges::stable_sort(edges, std::greater(), &Edge::units);
  const std::vector<Estimate> weights = column_of(edges, &Edge::weight);
  TableBuilder node_columns = node_table(inquiry.roster);
  add_estimates(node_columns, "score", scores);
  TableBuilder edge_columns = edge_table(inquiry.roster, column_of(edges, &Edge::pair));
  add_estimates(edge_columns, "weight", weights);
  note_missing_intervals(weights, notes);
  return {node_columns.add("score_n", shared_units).finish(notes),
          edge_columns.add("weight_n", edges, &Edge::units).finish(notes)};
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
    throw InputError("A network of differences takes one ⟨dimension⟩, which is a score and not a count.");
  }
  const Inquiry inquiry = make_inquiry(scorer, options, options.top);
  if (inquiry.roster.subjects().size() > kMostNodes) {
    throw InputError(
        fmt::format("A network has at most {} nodes, and this one would have {}. Lower ⟨top⟩, or filter.",
                    kMostNodes, inquiry.roster.subjects().size()));
  }
  if (options.kind == NetworkKind::speech) return speech_network(inquiry);
  return options.kind == NetworkKind::actions ? action_network(inquiry) : difference_network(inquiry);
}

}  // namespace connote
