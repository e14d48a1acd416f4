#include "connote/adjudicate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "connote/error.h"
#include "lexicon/lexicon_files.h"
#include "lexicon/score_name.h"
#include "raters/rated_words.h"
#include "stats/moments.h"
#include "table/builder.h"
#include "table/figure_columns.h"

namespace connote {
namespace {

using Word = RatedWords::Word;

RatedWords rated_words(const AdjudicateOptions& options) {
  if (!options.adjudicator.empty() && options.rule == Adjudication::best_worst) {
    throw InputError("Best-worst scaling has no adjudicator. Leave out ⟨adjudicator⟩ or ⟨rule⟩.");
  }
  const LexiconTable table = read_ratings(options.table);
  if (table.rows.empty()) throw InputError(fmt::format("{} has no rows.", table.source));
  const RaterLayout layout(table, options);
  return layout.is_best_worst() ? read_best_worst(table, layout) : read_labels(table, layout, options.rule);
}

struct Measure {
  std::string_view name;
  Resampled figure;
  std::size_t n = 0;
};

std::vector<Measure> measures_of(const RatedWords& rated, std::uint64_t seed) {
  const bool averaged = rated.rule == Adjudication::mean || rated.rule == Adjudication::best_worst;
  const bool on_scale = rated.rule == Adjudication::mean;
  const Agreement agreement(rated.codes, on_scale ? CodeScale::interval : CodeScale::nominal);
  // A tuple's choices of best and of worst come from the same people, so they are resampled together.
  const std::size_t each = rated.rule == Adjudication::best_worst ? 2 : 1;
  const std::size_t units = agreement.size() / each;
  std::vector<double> weights(agreement.size());
  const std::vector<Resampled> figures = bootstrap(units, [&](std::span<const double> drawn) {
    for (std::size_t at = 0; at < weights.size(); ++at) weights[at] = drawn[at / each];
    const AgreementScores scores = agreement.scores(weights);
    return std::vector{scores.alpha, scores.kappa, scores.pairwise};
  });
  const SplitHalf halves =
      split_half(rated.questions, averaged ? CodeScale::interval : CodeScale::nominal, seed);
  std::vector<Measure> measures = {{"krippendorff_alpha", figures[0], units}};
  if (!on_scale) measures.push_back({"fleiss_kappa", figures[1], units});
  measures.push_back({"pairwise_agreement", figures[2], units});
  if (averaged) {
    measures.push_back({"split_half_pearson", halves.pearson, halves.items});
    measures.push_back({"split_half_spearman", halves.spearman, halves.items});
    measures.push_back({"spearman_brown", halves.spearman_brown, halves.items});
  } else {
    measures.push_back({"split_half_agreement", halves.same_majority, halves.items});
  }
  return measures;
}

std::string summary_of(const std::vector<Measure>& measures) {
  std::vector<std::string> parts;
  for (const auto& [name, figure, n] : measures) {
    if (std::isnan(figure.value)) continue;
    parts.push_back(fmt::format("{} {:.3f}", name, figure.value));
    if (figure.interval) {
      parts.back() += fmt::format(" ({:.3f} to {:.3f})", figure.interval->low, figure.interval->high);
    }
  }
  return parts.empty() ? "No word has two labels, so agreement cannot be measured."
                       : fmt::format("Agreement: {}.", fmt::join(parts, ", "));
}

void add_means(TableBuilder& table, RatedWords& rated, const std::string& name) {
  const bool best_worst = rated.rule == Adjudication::best_worst;
  const auto moments = column_of(rated.words, [](const Word& word) {
    Moments sums;
    for (const double value : word.values) sums.add(value);
    sums.mean = std::accumulate(word.values.begin(), word.values.end(), 0.0) / sums.count;
    return sums;
  });
  const auto intervals = column_of(moments, [&](const Moments& sums) -> Interval {
    if (sums.count < kMinClusters) return {kUndefined, kUndefined};
    const double error = sums.standard_deviation() / std::sqrt(sums.count);
    const Interval interval = t_uncertainty(sums.mean, error, sums.count - 1).interval;
    return best_worst ? Interval{std::max(interval.low, -1.0), std::min(interval.high, 1.0)} : interval;
  });
  table.add(name, moments, &Moments::mean)
      .add(name + "_low", intervals, &Interval::low)
      .add(name + "_high", intervals, &Interval::high)
      .add(name + "_sd", moments, &Moments::standard_deviation)
      .add("raters", rated.words, [](const Word& word) { return word.values.size(); });
  if (best_worst) {
    table.add("best", rated.words, [](const Word& word) { return std::ranges::count(word.values, 1); })
        .add("worst", rated.words, [](const Word& word) { return std::ranges::count(word.values, -1); });
  }
  if (std::ranges::any_of(moments, [](const Moments& sums) { return sums.count < kMinClusters; })) {
    rated.notes.push_back(fmt::format("A word with fewer than {} ratings has no interval.", kMinClusters));
  }
}

struct Verdict {
  std::optional<double> value;
  std::size_t votes = 0;
  std::size_t raters = 0;
  std::string_view decided_by;
};

Verdict verdict_on(const Word& word) {
  std::map<double, std::size_t> votes;
  for (const double value : word.values) ++votes[value];
  const std::size_t raters = word.values.size();
  if (word.adjudicated) return {word.adjudicated, votes[*word.adjudicated], raters, "adjudicator"};
  const auto [value, most] =
      *std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
  if (std::ranges::count(votes, most, [](const auto& vote) { return vote.second; }) > 1) {
    return {std::nullopt, most, raters, "tie"};
  }
  return {value, most, raters, most == raters ? "unanimous" : 2 * most > raters ? "majority" : "plurality"};
}

void add_verdicts(TableBuilder& table, RatedWords& rated, const std::string& name) {
  const std::vector<Verdict> verdicts = column_of(rated.words, verdict_on);
  if (rated.labels.empty()) {
    table.add(name, verdicts, &Verdict::value);
  } else {
    table.add("label", verdicts, [&](const Verdict& verdict) {
      return verdict.value ? unless_empty(rated.labels[static_cast<std::size_t>(*verdict.value)])
                           : std::nullopt;
    });
  }
  table
      .add("agreement", verdicts,
           [](const Verdict& verdict) {
             return static_cast<double>(verdict.votes) / static_cast<double>(verdict.raters);
           })
      .add("votes", verdicts, &Verdict::votes)
      .add("raters", verdicts, &Verdict::raters)
      .add("decided_by", verdicts, &Verdict::decided_by);
  if (const auto ties = std::ranges::count(verdicts, "tie", &Verdict::decided_by); ties > 0) {
    rated.notes.push_back(
        fmt::format("Words with tied votes, which have no label until an adjudicator gives one: {}.", ties));
  }
}

}  // namespace

Table adjudicate_lexicon(const AdjudicateOptions& options) {
  check_score_name(options.name);
  RatedWords rated = rated_words(options);
  const std::string agreement = summary_of(measures_of(rated, options.seed));
  const std::size_t fewest = std::max<std::size_t>(options.min_raters, 1);
  const std::size_t left_out = std::erase_if(
      rated.words, [&](const Word& word) { return word.values.size() < fewest && !word.adjudicated; });
  if (left_out > 0) {
    rated.notes.push_back(fmt::format("Words left out for having {}: {}.",
                                      fewest == 1 ? "no label" : fmt::format("fewer than {} labels", fewest),
                                      left_out));
  }
  TableBuilder table;
  table.add("word", rated.words, &Word::text);
  const bool averaged = rated.rule == Adjudication::mean || rated.rule == Adjudication::best_worst;
  (averaged ? add_means : add_verdicts)(table, rated, options.name);
  rated.notes.push_back(agreement);
  return answering("lexicon adjudicate", table.finish(std::move(rated.notes)));
}

Table rater_agreement(const AdjudicateOptions& options) {
  RatedWords rated = rated_words(options);
  const std::vector<Measure> measures = measures_of(rated, options.seed);
  if (measures.back().n == 0) rated.notes.push_back(summary_of(measures));
  TableBuilder table;
  table.add("measure", measures, &Measure::name);
  add_figures(table, column_of(measures, &Measure::figure));
  return answering("lexicon adjudicate agreement",
                   table.add("n", measures, &Measure::n).finish(std::move(rated.notes)));
}

}  // namespace connote
