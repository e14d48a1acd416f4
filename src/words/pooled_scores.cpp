#include <cmath>
#include <map>
#include <unordered_map>

#include "scores/clusters.h"
#include "words/scoring.h"

namespace connote {
namespace {

// The counts of one portion.
struct Piece {
  std::size_t document = 0;
  std::uint64_t work = 0;
  std::uint64_t passage = 0;
  Counts counts;
  std::optional<std::uint32_t> person;
};

// The pieces behind one row, in the order of their documents.
struct Pool {
  RowKey key;
  std::vector<Piece> pieces;
  Weighting weighting = Weighting::people;

  // The words of each of its people. Empty unless it pools people.
  std::map<std::uint32_t, double> words_of_people() const {
    std::map<std::uint32_t, double> words;
    for (const Piece& piece : pieces) {
      if (piece.person) words[*piece.person] += piece.counts.words;
    }
    return words;
  }

  template <typename Test>
  std::size_t documents(Test passes) const {
    std::size_t count = 0;
    const Piece* last = nullptr;
    for (const Piece& piece : pieces) {
      if (!passes(piece.counts) || (last && last->document == piece.document)) continue;
      ++count;
      last = &piece;
    }
    return count;
  }

  Estimate at_grain(const Measure& measure, Grain grain) const {
    const auto cluster_of = [&](const Piece& piece) {
      return grain == Grain::work ? piece.work : passage_cluster(piece.document, piece.passage, grain);
    };
    if (pieces[0].person) {
      return crossed_mean({column_of(pieces,
                                     [&](const Piece& piece) {
                                       return CrossedTotal{*piece.person, cluster_of(piece),
                                                           measure.sum(piece.counts),
                                                           measure.base(piece.counts)};
                                     }),
                           weighting});
    }
    return cluster_mean(column_of(pieces, [&](const Piece& piece) {
      return ClusterTotal{cluster_of(piece), measure.sum(piece.counts), measure.base(piece.counts)};
    }));
  }

  // Errors are clustered by work or, within a single work, by section where there are enough, else by block.
  Estimate estimate(const Measure& measure) const {
    if (std::ranges::count(pieces, pieces[0].work, &Piece::work) < std::ssize(pieces))
      return at_grain(measure, Grain::work);
    const Estimate by_section = at_grain(measure, Grain::section);
    return by_section.uncertainty ? by_section : at_grain(measure, Grain::block);
  }
};

std::vector<Pool> gather(const LexiconScoring& scoring) {
  std::map<RowKey, std::vector<Piece>> by_key;
  std::unordered_map<std::string, std::uint64_t> works;
  scoring.source.read([&](const SourceText& text) -> std::function<void()> {
    const std::vector<Match> matches = scoring.scorer.matches(text);
    std::vector<Counts> counts(text.portions.size(), scoring.scorer.no_counts());
    for (std::size_t at = 0; at < counts.size(); ++at) {
      for (const Stretch& stretch : text.portions[at].stretches)
        scoring.scorer.count(text, matches, stretch, counts[at]);
    }
    return [&, counts = std::move(counts)]() mutable {
      const std::uint64_t work = works.try_emplace(text.work, works.size()).first->second;
      for (std::size_t at = 0; at < counts.size(); ++at) {
        const Portion& portion = text.portions[at];
        by_key[{portion.subject, portion.value}].push_back(
            {text.number, work, portion.passage, std::move(counts[at]), portion.person});
      }
    };
  });
  std::vector<Pool> pools;
  pools.reserve(by_key.size());
  for (auto& [key, pieces] : by_key)
    pools.push_back(
        {key, std::move(pieces),
         scoring.options.weight == Weight::mentions ? Weighting::observations : Weighting::people});
  std::ranges::sort(pools, comes_before, &Pool::key);
  return pools;
}

// A rate lies between 0 and 1, and a list that no word matched may yet have a few in other text.
void bound_rate(Estimate& rate, std::size_t words) {
  if (!rate.uncertainty) return;
  Interval& interval = rate.uncertainty->interval;
  interval = rate.value == 0 ? wilson_interval(0, words)
                             : Interval{std::max(interval.low, 0.0), std::min(interval.high, 1.0)};
}

// From the interval of the positive share of the weight. With none on one side there is no spread to go by.
void add_ratio_interval(TableBuilder& table, std::span<const Pool> pools) {
  const Measure share = {"", &Counts::positive,
                         [](const Counts& counts) { return counts.positive + counts.negative; }};
  // The ratio itself is of the pooled weights.
  const std::vector<Estimate> shares = column_of(pools, [&](Pool pool) {
    pool.weighting = Weighting::observations;
    return pool.estimate(share);
  });
  for (const auto& [name, end] : {std::pair("ratio_low", &Interval::low), {"ratio_high", &Interval::high}}) {
    table.add(name, shares, [&](const Estimate& one) -> double {
      if (!one.uncertainty || one.value == 0) return NAN;
      const double bound = std::max(one.uncertainty->interval.*end, 0.0);
      return bound < 1 ? bound / (1 - bound) : NAN;
    });
  }
}

void add_people(TableBuilder& table, std::span<const Pool> pools) {
  const auto words = column_of(pools, &Pool::words_of_people);
  table.add("people", words, [](const auto& own) { return std::max<std::size_t>(own.size(), 1); })
      .add("largest_share", words, [](const auto& own) {
        double most = 0;
        double all = 0;
        for (const auto& [person, count] : own) {
          most = std::max(most, count);
          all += count;
        }
        return own.empty() ? 1 : most / all;
      });
}

}  // namespace

Table pooled_scores(const LexiconScoring& scoring) {
  const std::vector<Pool> pools = gather(scoring);
  std::vector<Counts> totals(pools.size(), scoring.scorer.no_counts());
  Counts all = scoring.scorer.no_counts();
  for (std::size_t at = 0; at < pools.size(); ++at) {
    for (const Piece& piece : pools[at].pieces) totals[at].add(piece.counts);
    all.add(totals[at]);
  }
  std::vector<std::string> notes = scoring.notes(all.words, all.matched);
  TableBuilder table;
  const auto add_measure = [&](const Measure& measure, bool is_rate) {
    std::vector<Estimate> estimates =
        column_of(pools, [&](const Pool& pool) { return pool.estimate(measure); });
    for (std::size_t at = 0; is_rate && at < pools.size(); ++at) bound_rate(estimates[at], totals[at].words);
    add_estimates(table, measure.name, estimates);
    note_missing_intervals(estimates, notes);
  };
  add_key_columns(table, scoring.source, column_of(pools, &Pool::key));
  table.add("documents", pools,
            [](const Pool& pool) { return pool.documents([](const Counts&) { return true; }); });
  if (std::ranges::any_of(pools, [](const Pool& pool) { return pool.pieces[0].person.has_value(); }))
    add_people(table, pools);
  add_coverage(table, totals);
  add_ratio_rule(table, scoring, totals);
  if (scoring.scorer.has_sentiment()) add_ratio_interval(table, pools);
  add_strongest_emotion(table, scoring, totals);
  for (const Measure& measure : opposites(scoring)) add_measure(measure, false);
  for (std::size_t at = 0; at < scoring.scorer.categories().size(); ++at) {
    const Category& category = scoring.scorer.categories()[at];
    const auto has_it = [&](const Counts& counts) { return counts.features[at].count > 0; };
    add_measure(measure_of(scoring.scorer, at), !category.is_scale);
    table.add(category.name + "_count", totals, [&](const Counts& row) { return row.features[at].count; })
        .add(category.name + "_weighted", totals,
             [&](const Counts& row) { return row.features[at].weighted; })
        .add(category.name + "_documents", pools, [&](const Pool& pool) { return pool.documents(has_it); });
  }
  return table.finish(std::move(notes));
}

}  // namespace connote
