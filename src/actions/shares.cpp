#include <fmt/ranges.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>

#include "actions/tables.h"
#include "stats/crossed.h"
#include "stats/distributions.h"
#include "stats/jackknife.h"
#include "table/builder.h"

namespace connote {
namespace {

// What each person has in each work: `count` is the amount, and `sum` the part of it that they have as agent.
using Tally = std::vector<CrossedTotal>;

Tally tally_events(const ActionSample& sample, std::optional<Role> role) {
  Tally tally;
  boost::unordered_flat_map<std::pair<std::uint32_t, IdentityId>, std::size_t> positions;
  for (const Participation& one : sample.participations) {
    if (role && one.role != role) continue;
    const auto [position, added] = positions.try_emplace({one.work, one.person}, tally.size());
    if (added) tally.push_back({index_of(one.person), one.work});
    tally[position->second].sum += one.role == Role::agent;
    ++tally[position->second].count;
  }
  return tally;
}

Tally tally_cast(const ActionSample& sample, std::uint32_t CastMember::* amount) {
  return column_of(sample.cast, [&](const CastMember& member) {
    return CrossedTotal{index_of(member.person), member.work, 0, amount ? member.*amount : 1.0};
  });
}

std::size_t group_of(const ActionSample& sample, const CrossedTotal& total) {
  return sample.groups.of_person[total.person];
}

// A group's part of some whole, and how that differs from the first group's.
struct Share {
  std::string_view measure;
  std::string_view group;
  std::vector<ClusterTotal> works;
  std::size_t work_count = 0;
  std::int64_t part = 0;
  std::int64_t whole = 0;
  Estimate share;
  Estimate difference{.value = NAN};
  std::optional<double> z;
};

Share share_of(std::string_view group, const Tally& tally) {
  Share row{.group = group};
  for (const CrossedTotal& total : tally) {
    row.works.push_back({total.cluster, total.sum, total.count});
    row.part += std::llround(total.sum);
    row.whole += std::llround(total.count);
  }
  row.share = cluster_mean(row.works);
  row.work_count = row.share.clusters;
  return row;
}

// The paper's tests take every event as independent. Two parts of one whole are tested against an even split,
// and parts of different wholes against their pooled share.
void pool(Share& row, const Share& reference, bool one_whole) {
  if (row.whole == 0) return;
  const auto whole = static_cast<double>(row.whole);
  row.share.uncertainty = {.interval = wilson_interval(static_cast<double>(row.part), whole)};
  const auto parts = static_cast<double>(row.part + reference.part);
  const double difference = row.difference.value;
  if (std::isnan(difference) || parts == 0) return;
  const auto spread = [](double share, std::int64_t size) {
    return share * (1 - share) / static_cast<double>(size);
  };
  const double pooled = parts / static_cast<double>(row.whole + reference.whole);
  const double at_null =
      one_whole ? parts / whole / whole : spread(pooled, row.whole) + spread(pooled, reference.whole);
  const double variance =
      one_whole ? at_null - difference * difference / whole
                : spread(row.share.value, row.whole) + spread(reference.share.value, reference.whole);
  const double margin = kNormalCritical95 * std::sqrt(std::max(variance, 0.0));
  row.z = difference == 0 ? 0 : difference / std::sqrt(at_null);
  row.difference.uncertainty = {.interval = {difference - margin, difference + margin},
                                .p_value = normal_p_value(*row.z)};
}

// With the parts of the first group, less those of another.
CrossedSample less(Tally first, const Tally& second) {
  for (std::size_t at = 0; at < first.size(); ++at) first[at].sum -= second[at].sum;
  return {std::move(first), Weighting::observations};
}

// A tally for each group, whose sums are its parts and whose counts are its whole. That may be one whole for
// all.
std::vector<Share> shares(const ActionSample& sample, const std::vector<Tally>& tallies, bool one_whole,
                          Method method) {
  const Weighting weighting =
      one_whole || sample.weight == Weight::mentions ? Weighting::observations : Weighting::people;
  const bool by_people = sample.people_recur() && method != Method::paper;
  std::vector<Share> rows;
  for (std::size_t group = 0; group < tallies.size(); ++group) {
    Share& row = rows.emplace_back(share_of(sample.groups.names[group], tallies[group]));
    if (by_people) row.share = crossed_mean({tallies[group], weighting});
    row.share = within({0, 1}, row.share);
    if (group > 0 && group < sample.groups.compared) {
      row.difference = within(
          {-1, 1}, !by_people  ? cluster_mean_difference(row.works, rows[0].works)
                   : one_whole ? crossed_mean(less(tallies[group], tallies[0]))
                               : crossed_difference({tallies[group], weighting}, {tallies[0], weighting}));
    }
    if (method == Method::paper) pool(row, rows[0], one_whole);
  }
  return rows;
}

std::vector<Share> presence(const ActionSample& sample, const Tally& all, Method method) {
  std::vector<Tally> tallies(sample.groups.names.size(), all);
  for (std::size_t group = 0; group < tallies.size(); ++group) {
    for (CrossedTotal& total : tallies[group]) total.sum = group_of(sample, total) == group ? total.count : 0;
  }
  return shares(sample, tallies, true, method);
}

std::vector<Share> conduct(const ActionSample& sample, Method method) {
  std::vector<Tally> tallies(sample.groups.names.size());
  for (const CrossedTotal& total : tally_events(sample, std::nullopt))
    tallies[group_of(sample, total)].push_back(total);
  return shares(sample, tallies, false, method);
}

Table finish(TableBuilder& table, std::string_view share_name, const std::vector<Share>& rows,
             Method method) {
  const auto bound = [](Estimate Share::* estimate, double Interval::* end) {
    return [=](const Share& row) {
      return (row.*estimate).uncertainty ? (row.*estimate).uncertainty->interval.*end : NAN;
    };
  };
  table.add("works", rows, &Share::work_count)
      .add(share_name, rows, [](const Share& row) { return row.share.value; })
      .add("low", rows, bound(&Share::share, &Interval::low))
      .add("high", rows, bound(&Share::share, &Interval::high))
      .add("difference", rows, [](const Share& row) { return row.difference.value; })
      .add("difference_low", rows, bound(&Share::difference, &Interval::low))
      .add("difference_high", rows, bound(&Share::difference, &Interval::high));
  if (method == Method::paper) table.add("z", rows, &Share::z);
  table.add("p", rows, [](const Share& row) {
    return row.difference.uncertainty ? row.difference.uncertainty->p_value : NAN;
  });
  return table.finish(
      {fmt::format("Each difference is from {}.", rows[0].group),
       method == Method::paper
           ? "As in the paper, every event counts as independent, so the intervals are too narrow."
           : fmt::format("Intervals are clustered by work, and by person where people recur. There is none "
                         "below {} of either.",
                         kMinClusters)});
}

std::string in_words(std::span<const Share> rows) {
  std::vector<std::string> parts;
  for (const Share& row : rows) {
    if (row.whole == 0) continue;
    parts.push_back(fmt::format("{} {:.1f}%", row.group, 100 * row.share.value));
    if (!row.share.uncertainty) continue;
    const Interval interval = row.share.uncertainty->interval;
    parts.back() += fmt::format(" ({:.1f} to {:.1f})", 100 * interval.low, 100 * interval.high);
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace

Table presence_table(const ActionSample& sample, Method method) {
  std::vector<Share> rows;
  const auto add = [&](std::string_view measure, const Tally& tally) {
    for (Share& row : presence(sample, tally, method)) rows.emplace_back(std::move(row)).measure = measure;
  };
  add("cast", tally_cast(sample, nullptr));
  add("lines", tally_cast(sample, &CastMember::lines));
  add("words", tally_cast(sample, &CastMember::words));
  add("events", tally_events(sample, std::nullopt));
  add("agent", tally_events(sample, Role::agent));
  add("patient", tally_events(sample, Role::patient));
  TableBuilder table;
  table.add("measure", rows, &Share::measure)
      .add(sample.groups.attribute, rows, &Share::group)
      .add("count", rows, &Share::part);
  return finish(table, "share", rows, method);
}

Table conduct_table(const ActionSample& sample, Method method) {
  const std::vector<Share> rows = conduct(sample, method);
  TableBuilder table;
  table.add(sample.groups.attribute, rows, &Share::group)
      .add("agent", rows, &Share::part)
      .add("patient", rows, [](const Share& row) { return row.whole - row.part; })
      .add("total", rows, &Share::whole);
  return finish(table, "agent_share", rows, method);
}

std::vector<std::string> share_summary(const ActionSample& sample) {
  const auto of_compared = [&](const std::vector<Share>& rows) {
    return in_words(std::span(rows).first(sample.groups.compared));
  };
  return {fmt::format("Presence, as a share of all events: {}. More with ⟨table presence⟩.",
                      of_compared(presence(sample, tally_events(sample, std::nullopt), Method::standard))),
          fmt::format("Conduct, as a share of their own events as agent: {}. More with ⟨table conduct⟩.",
                      of_compared(conduct(sample, Method::standard)))};
}

}  // namespace connote
