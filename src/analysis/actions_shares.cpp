#include <fmt/ranges.h>

#include <cmath>

#include "analysis/actions.h"
#include "stats/distributions.h"
#include "stats/jackknife.h"
#include "table/builder.h"

namespace connote {
namespace {

// An amount for each group in each work.
using Tally = std::vector<std::vector<double>>;

Tally empty_tally(const ActionSample& sample) {
  return {sample.groups.names.size(), std::vector<double>(sample.works.size())};
}

Tally tally_events(const ActionSample& sample, std::optional<Role> role) {
  Tally tally = empty_tally(sample);
  for (const Participation& one : sample.participations) {
    if (!role || one.role == role) ++tally[sample.group_of(one.person)][one.work];
  }
  return tally;
}

Tally tally_cast(const ActionSample& sample, std::uint32_t CastMember::* amount) {
  Tally tally = empty_tally(sample);
  for (const CastMember& member : sample.cast) {
    tally[sample.group_of(member.person)][member.work] += amount ? member.*amount : 1;
  }
  return tally;
}

// A group's part of some whole, and how that differs from the first group's.
struct Share {
  std::string_view measure;
  std::string_view group;
  std::vector<ClusterTotal> works;
  std::int64_t part = 0;
  std::int64_t whole = 0;
  Estimate share;
  Estimate difference{.value = NAN};
  std::optional<double> z;
};

Share share_of(std::string_view group, std::span<const double> parts, std::span<const double> wholes) {
  Share row{.group = group};
  for (std::size_t work = 0; work < parts.size(); ++work) {
    row.works.push_back({work, parts[work], wholes[work]});
    row.part += std::llround(parts[work]);
    row.whole += std::llround(wholes[work]);
  }
  row.share = cluster_mean(row.works);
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

std::vector<Share> shares(const ActionSample& sample, const Tally& parts, const Tally& wholes,
                          Method method) {
  const bool one_whole = wholes.size() == 1;
  std::vector<Share> rows;
  for (std::size_t group = 0; group < parts.size(); ++group) {
    Share& row =
        rows.emplace_back(share_of(sample.groups.names[group], parts[group], wholes[one_whole ? 0 : group]));
    if (group > 0 && group < sample.groups.compared)
      row.difference = cluster_mean_difference(row.works, rows[0].works);
    if (row.share.uncertainty) {
      Interval& interval = row.share.uncertainty->interval;
      interval = {std::max(interval.low, 0.0), std::min(interval.high, 1.0)};
    }
    if (method == Method::paper) pool(row, rows[0], one_whole);
  }
  return rows;
}

std::vector<Share> presence(const ActionSample& sample, const Tally& parts, Method method) {
  std::vector<double> whole(sample.works.size());
  for (const std::vector<double>& part : parts)
    std::ranges::transform(whole, part, whole.begin(), std::plus());
  return shares(sample, parts, {whole}, method);
}

std::vector<Share> conduct(const ActionSample& sample, Method method) {
  return shares(sample, tally_events(sample, Role::agent), tally_events(sample, std::nullopt), method);
}

Table finish(TableBuilder& table, std::string_view share_name, const std::vector<Share>& rows,
             Method method) {
  const auto bound = [](Estimate Share::* estimate, double Interval::* end) {
    return [=](const Share& row) {
      return (row.*estimate).uncertainty ? (row.*estimate).uncertainty->interval.*end : NAN;
    };
  };
  table.add("works", rows, [](const Share& row) { return row.share.clusters; })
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
           : fmt::format("Intervals are clustered by work, and there is none below {} works.",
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
  return {fmt::format("Presence, as a share of all events: {}. More with --table presence.",
                      of_compared(presence(sample, tally_events(sample, std::nullopt), Method::standard))),
          fmt::format("Conduct, as a share of their own events as agent: {}. More with --table conduct.",
                      of_compared(conduct(sample, Method::standard)))};
}

}  // namespace connote
