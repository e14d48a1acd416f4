#include <fmt/ranges.h>

#include <map>

#include "connote/error.h"
#include "questions/portrayal.h"
#include "scores/clusters.h"
#include "text/unicode.h"

namespace connote {
namespace {

using Word = std::pair<std::string, DescriptorRelation>;

struct Description {
  Totals all;                    // Each descriptor has a weight of 1 and a value of 0.
  std::map<Word, Totals> words;  // Each use has a value of 1 and no weight.
};

struct Row {
  SubjectId subject{};
  const Word* word = nullptr;
  const Totals* uses = nullptr;
};

std::vector<bool> relations_wanted(const std::vector<std::string>& names) {
  const std::span<const std::string_view> known = labels(DescriptorRelation{});
  std::vector<bool> wanted(known.size(), names.empty());
  // What people have is mostly hands, eyes and relatives.
  wanted[index_of(DescriptorRelation::possession)] = false;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(known, fold(name));
    if (fold(name) == "all") {
      wanted.assign(known.size(), true);
    } else if (found != known.end()) {
      wanted[found - known.begin()] = true;
    } else {
      throw InputError(
          fmt::format("There is no relation \"{}\". Choose from {}, or all.", name, fmt::join(known, ", ")));
    }
  }
  return wanted;
}

}  // namespace

Table descriptor_table(const Corpus& corpus, const DescribeOptions& options) {
  const Scorer scorer(corpus, {.dimensions = {"descriptors"}, .weight = Weight::mentions}, nullptr);
  const Inquiry inquiry = make_inquiry(scorer, {options.filters, options.subjects}, options.top);
  const std::vector<bool> wanted = relations_wanted(options.relations);
  std::map<SubjectId, Description> descriptions;
  inquiry.observe(Detail::text, [&](const Observation& found) {
    const DescriptorRelation relation = found.descriptor->relation;
    if (!wanted[index_of(relation)]) return;
    Description& description = descriptions[found.subject];
    const std::uint64_t cluster = cluster_of(corpus, found);
    description.all.add(cluster, found.person, 0, 1);
    description.words[{std::string(found.text), relation}].add(cluster, found.person, 1, 0);
  });
  std::vector<Row> rows;
  for (const auto& [subject, description] : descriptions) {
    const std::size_t first = rows.size();
    for (const auto& [word, uses] : description.words) rows.push_back({subject, &word, &uses});
    std::ranges::stable_sort(std::span(rows).subspan(first), std::greater(),
                             [](const Row& row) { return row.uses->sum(); });
    if (options.words > 0 && rows.size() - first > options.words) rows.resize(first + options.words);
  }
  const std::vector<Estimate> shares = column_of(rows, [&](const Row& row) {
    Totals share = descriptions[row.subject].all;
    share.add(*row.uses);
    return within({0, 1}, share.mean(corpus, inquiry.weighting(row.subject)));
  });
  TableBuilder table;
  inquiry.roster.add_columns(table, column_of(rows, &Row::subject));
  table.add("word", rows, [](const Row& row) { return row.word->first; })
      .add("relation", rows, [](const Row& row) { return label(row.word->second); })
      .add("count", rows, [](const Row& row) { return static_cast<std::size_t>(row.uses->sum()); })
      .add("documents", rows, [](const Row& row) { return row.uses->documents().size(); });
  add_estimates(table, "share", shares);
  std::vector<std::string> notes = inquiry.notes();
  note_missing_intervals(shares, notes);
  return table.finish(std::move(notes));
}

}  // namespace connote
