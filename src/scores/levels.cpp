#include "scores/levels.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "connote/error.h"
#include "corpus/filters/saying_columns.h"
#include "read/table.h"
#include "text/wording.h"

namespace connote {

Levels::Levels(const Inquiry& inquiry, const StudyColumn& column, std::vector<std::string>& notes)
    : corpus_(inquiry.corpus), column_(column) {
  if (column.scope == ColumnScope::place || column.scope == ColumnScope::saying)
    refuse_whole_document_dimensions(inquiry.scorer);
  if (column.scope == ColumnScope::saying && !column.position_in({}) && !tells_status(column))
    notes.push_back(fmt::format(
        "Splitting by {0} leaves out the writer's own words, and speech with no known {0}.", column.name));
  if (column.scope != ColumnScope::place) {
    list_values(inquiry, notes);
  } else if (column.name == "section" &&
             std::ranges::all_of(corpus_.documents(), [](const auto& one) { return one.sections.empty(); })) {
    throw InputError("No document has chapters or scenes. ⟨by part⟩ splits each into tenths.");
  }
}

void Levels::list_values(const Inquiry& inquiry, std::vector<std::string>& notes) {
  const bool of_people = column_.scope == ColumnScope::person;
  std::set<std::string> values;
  std::size_t missing = 0;
  for (std::size_t at = 0; at < column_.values.size(); ++at) {
    if (of_people ? !inquiry.roster.subject_of(static_cast<IdentityId>(at))
                  : column_.scope == ColumnScope::document && !inquiry.selection.documents[at])
      continue;
    if (column_.values[at].empty()) {
      ++missing;
    } else {
      values.insert(column_.values[at]);
    }
  }
  if (values.empty() && missing > 0)
    throw InputError(
        fmt::format("Nothing selected has a {} to split by.", column_.follows_date ? "date" : column_.name));
  names_.assign(values.begin(), values.end());
  if (std::ranges::all_of(names_, [](const std::string& level) { return parse_number(level).has_value(); }))
    std::ranges::stable_sort(names_, {}, parse_number);
  std::unordered_map<std::string_view, std::optional<std::size_t>> positions;
  for (std::size_t at = 0; at < names_.size(); ++at) positions[names_[at]] = at;
  for (const std::string& value : column_.values) level_of_value_.push_back(positions[value]);
  std::ranges::copy(column_.notes, std::back_inserter(notes));
  if (missing == 0) return;
  notes.push_back(fmt::format("Splitting by {} leaves out {}.", column_.name,
                              column_.follows_date ? counted(missing, "undated document")
                                                   : (of_people ? counted(missing, "person", "people")
                                                                : counted(missing, "document")) +
                                                         " with no value in that column"));
}

std::optional<std::size_t> Levels::of(const Observation& observation) {
  if (column_.scope == ColumnScope::document) return level_of_value_[index_of(observation.document)];
  if (column_.scope == ColumnScope::person) return level_of_value_[index_of(observation.person)];
  if (column_.scope == ColumnScope::saying) {
    const std::optional<std::size_t> position = column_.position_in(observation.saying);
    return position ? level_of_value_[*position] : std::nullopt;
  }
  const CorpusDocument& document = corpus_.document(observation.document);
  if (column_.name == "section") {
    if (sectioned_ && sectioned_ != &document) {
      throw InputError(
          fmt::format("Sections are numbered within one document, and these people are in several. Choose "
                      "one, as with ⟨where⟩ 'doc_id={}', or split ⟨by part⟩ or ⟨by doc_id⟩.",
                      sectioned_->doc_id));
    }
    sectioned_ = &document;
  }
  return column_.place_at(document, observation.span->begin);
}

std::string Levels::name(std::size_t level) const {
  return column_.scope == ColumnScope::place ? std::to_string(level) : names_[level];
}

void Levels::add_columns(TableBuilder& table, std::span<const std::size_t> rows) const {
  if (column_.scope != ColumnScope::place) {
    table.add(column_.name, rows, [&](std::size_t level) { return names_[level]; });
    return;
  }
  table.add(column_.name, rows);
  if (column_.name != "section") return;
  table.add("section_title", rows, [&](std::size_t level) {
    return level == 0 ? std::nullopt : unless_empty(sectioned_->sections[level - 1].title);
  });
}

}  // namespace connote
