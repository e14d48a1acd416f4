#include "analysis/tally.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "analysis/saying_columns.h"
#include "analysis/wording.h"
#include "connote/error.h"
#include "read/table.h"

namespace connote {
namespace {

auto key_of(const Tally::Cell& cell) { return std::pair(cell.subject, cell.level); }

}  // namespace

Tally::Tally(const Inquiry& inquiry, const StudyColumn* by) : by_(by), notes_(inquiry.notes()) {
  if (by_) list_levels(inquiry);
  std::unordered_map<std::uint64_t, Cell> cells;
  std::vector<Cell*> last_cells(inquiry.corpus.identities().size());
  const std::vector<std::string> observed =
      inquiry.observe(Detail::scores, [&](const Observation& observation) {
        const std::optional<std::size_t> level = level_of(inquiry.corpus, observation);
        if (!level) return;
        Cell*& cell = last_cells[index_of(observation.person)];
        if (cell == nullptr || cell->level != *level) {
          cell = &cells[index_of(observation.subject) << 32 | *level];
          if (cell->totals.empty())
            *cell = {observation.subject, *level, std::vector<Totals>(inquiry.scorer.dimensions().size())};
          cell->people.push_back(observation.person);
        }
        cell->totals[observation.dimension].add(cluster_of(inquiry.corpus, observation), observation.value,
                                                observation.weight);
      });
  for (auto& [key, cell] : cells) {
    keep_distinct(cell.people);
    cells_.push_back(std::move(cell));
  }
  std::ranges::sort(cells_, {}, key_of);
  std::ranges::copy(observed, std::back_inserter(notes_));
}

void Tally::list_levels(const Inquiry& inquiry) {
  levels_.clear();
  if (by_->scope == ColumnScope::place) {
    refuse_whole_document_dimensions(inquiry.scorer);
    if (by_->name == "section" && std::ranges::all_of(inquiry.corpus.documents(),
                                                      [](const auto& one) { return one.sections.empty(); })) {
      throw InputError("No document has chapters or scenes. --by part splits each into tenths.");
    }
    return;
  }
  if (by_->scope == ColumnScope::saying) {
    refuse_whole_document_dimensions(inquiry.scorer);
    if (!by_->position_in({}) && !tells_status(*by_))
      notes_.push_back(fmt::format(
          "Splitting by {0} leaves out the writer's own words, and speech with no known {0}.", by_->name));
  }
  const bool of_people = by_->scope == ColumnScope::person;
  std::set<std::string> values;
  std::size_t missing = 0;
  for (std::size_t at = 0; at < by_->values.size(); ++at) {
    if (of_people ? !inquiry.roster.subject_of(static_cast<IdentityId>(at))
                  : by_->scope == ColumnScope::document && !inquiry.selection.documents[at])
      continue;
    if (by_->values[at].empty()) {
      ++missing;
    } else {
      values.insert(by_->values[at]);
    }
  }
  if (values.empty() && missing > 0)
    throw InputError(
        fmt::format("Nothing selected has a {} to split by.", by_->follows_date ? "date" : by_->name));
  levels_.assign(values.begin(), values.end());
  if (std::ranges::all_of(levels_,
                          [](const std::string& level) { return parse_number(level).has_value(); })) {
    std::ranges::stable_sort(levels_, {}, parse_number);
  }
  std::unordered_map<std::string_view, std::optional<std::size_t>> positions;
  for (std::size_t at = 0; at < levels_.size(); ++at) positions[levels_[at]] = at;
  for (const std::string& value : by_->values) level_of_value_.push_back(positions[value]);
  std::ranges::copy(by_->notes, std::back_inserter(notes_));
  if (missing == 0) return;
  notes_.push_back(fmt::format(
      "Splitting by {} leaves out {}.", by_->name,
      by_->follows_date ? counted(missing, "undated document")
                        : (of_people ? counted(missing, "person", "people") : counted(missing, "document")) +
                              " with no value in that column"));
}

std::optional<std::size_t> Tally::level_of(const Corpus& corpus, const Observation& observation) {
  if (!by_) return 0;
  if (by_->scope == ColumnScope::document) return level_of_value_[index_of(observation.document)];
  if (by_->scope == ColumnScope::person) return level_of_value_[index_of(observation.person)];
  if (by_->scope == ColumnScope::saying) {
    const std::optional<std::size_t> position = by_->position_in(observation.saying);
    return position ? level_of_value_[*position] : std::nullopt;
  }
  const CorpusDocument& document = corpus.document(observation.document);
  const std::uint32_t place = by_->place_at(document, observation.span->begin);
  if (by_->name == "section") {
    if (sectioned_ && sectioned_ != &document) {
      throw InputError(
          fmt::format("Sections are numbered within one document, and these people are in several. Choose "
                      "one, as with --where "
                      "'doc_id={}', or split --by part or --by doc_id.",
                      sectioned_->doc_id));
    }
    sectioned_ = &document;
  }
  while (levels_.size() <= place) levels_.push_back(std::to_string(levels_.size()));
  return place;
}

const Tally::Cell* Tally::find(SubjectId subject, std::size_t level) const {
  const auto found = std::ranges::equal_range(cells_, std::pair(subject, level), {}, key_of);
  return found.empty() ? nullptr : &found.front();
}

void Tally::add_level_columns(TableBuilder& table, std::span<const std::size_t> rows) const {
  if (!by_) return;
  if (by_->scope != ColumnScope::place) {
    table.add(by_->name, rows, [&](std::size_t level) { return levels_[level]; });
    return;
  }
  table.add(by_->name, rows);
  if (by_->name != "section") return;
  table.add("section_title", rows, [&](std::size_t level) {
    return level == 0 ? std::nullopt : unless_empty(sectioned_->sections[level - 1].title);
  });
}

}  // namespace connote
