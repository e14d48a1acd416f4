#include <fmt/format.h>

#include "actions/tables.h"
#include "connote/error.h"
#include "table/builder.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr std::size_t kMaxRows = 20'000'000;

// A group has a row for each verb in each work, but without exposure only in the paper's method, which has no
// offset.
std::vector<ActionCell> with_zeros(const ActionCounts& counts, std::span<const std::uint32_t> verbs,
                                   Method method) {
  std::vector<ActionCell> places;
  for (std::uint32_t work = 0; work < counts.works(); ++work) {
    for (std::uint32_t group = 0; group < counts.groups().size(); ++group) {
      if (method == Method::paper || counts.exposure(work, group) > 0) places.push_back({0, work, group});
    }
  }
  if (places.size() * verbs.size() > kMaxRows) {
    throw InputError(
        fmt::format("With its zeros the table would have {}, and the limit is {}. Raise ⟨min-count⟩ or name "
                    "verbs with ⟨verb⟩.",
                    counted(places.size() * verbs.size(), "row"), counted(kMaxRows, "row")));
  }
  std::vector<ActionCell> cells;
  cells.reserve(places.size() * verbs.size());
  for (const std::uint32_t verb : verbs) {
    std::span<const ActionCell> rest = counts.of_verb(verb);
    for (const ActionCell& place : places) {
      const bool seen = !rest.empty() && rest[0].work == place.work && rest[0].group == place.group;
      cells.push_back({verb, place.work, place.group, seen ? rest[0].count : 0});
      if (seen) rest = rest.subspan(1);
    }
  }
  return cells;
}

std::vector<std::string> work_columns(const ActionSample& sample, const std::vector<std::string>& controls) {
  std::vector<std::string> columns = {"year"};
  if (!sample.genre_column().empty()) columns.emplace_back(sample.genre_column());
  for (const std::string& control : controls) {
    const std::string name = fold(control);
    if (name != "none" && name != "work" && std::ranges::find(columns, name) == columns.end())
      columns.push_back(name);
  }
  return columns;
}

}  // namespace

Table counts_table(const ActionSample& sample, const ActionsOptions& options) {
  const ActionRole role = options.role.value_or(ActionRole::agent);
  const ActionCounts counts = sample.counts(role);
  std::vector<std::string> notes;
  if (!options.role)
    notes.emplace_back("These are the counts of agents. ⟨role⟩ gives those of another role.");
  const std::vector<bool> shown = verbs_shown(sample, options, notes);
  std::vector<std::uint32_t> verbs = counts.verbs_with(min_count_asked(options));
  std::erase_if(verbs, [&](std::uint32_t verb) { return !shown[verb]; });
  const std::vector<ActionCell> cells = with_zeros(counts, verbs, options.method);

  const auto label = [](const std::vector<std::string>& labels, std::uint32_t ActionCell::* of) {
    return [&labels, of](const ActionCell& cell) { return unless_empty(labels[cell.*of]); };
  };
  TableBuilder table;
  table.add("role", cells, [&](const ActionCell&) { return kActionRoleNames[index_of(role)]; })
      .add("work", cells, label(sample.work_values("work"), &ActionCell::work))
      .add("verb", cells, label(sample.verbs, &ActionCell::verb))
      .add(sample.groups.attribute, cells, label(counts.groups(), &ActionCell::group))
      .add("count", cells, &ActionCell::count)
      .add("exposure", cells, [&](const ActionCell& cell) { return counts.exposure(cell.work, cell.group); });
  for (const std::string& column : work_columns(sample, options.controls)) {
    const std::vector<std::string> values = sample.work_values(column);
    if (!std::ranges::all_of(values, &std::string::empty))
      table.add(column, cells, label(values, &ActionCell::work));
  }
  return table.finish(std::move(notes));
}

}  // namespace connote
