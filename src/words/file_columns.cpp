#include "words/file_columns.h"

#include <fmt/format.h>

#include <ranges>

#include "connote/error.h"
#include "read/lines.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

// A bare "section" is more often a column of news, so that of a work needs its "place.".
std::optional<StudyColumn> place_column(const std::string& name) {
  const std::string folded = fold(name);
  if (folded != "place.section" && folded != "place.part") return std::nullopt;
  return StudyColumn{.name = folded.substr(folded.find('.') + 1), .scope = ColumnScope::place};
}

}  // namespace

FileColumns::FileColumns(std::span<const std::string> where, const std::string& by) {
  std::map<std::string, ColumnFilter> on_places;
  for (const std::string& text : where) {
    Condition condition(text);
    if (place_column(condition.column())) {
      on_places[fold(condition.column())].add(condition, false);
      continue;
    }
    Column& column = add_column(condition.column());
    column.filter.add(condition, column.built_in && column.built_in->follows_date);
  }
  if (!on_places.empty()) {
    places_.pass = [on_places](const CorpusDocument& document, std::uint32_t offset) {
      return std::ranges::all_of(on_places, [&](const auto& filter) {
        return filter.second.passes(std::to_string(place_column(filter.first)->place_at(document, offset)));
      });
    };
  }
  places_.by = place_column(by);
  by_ = places_.by ? places_.by->name : by;
  if (places_.by) return;
  for (const auto name : std::views::split(by, ','))
    add_column(by_names_.emplace_back(fold(trim({name.begin(), name.end()}))));
  std::ranges::replace(by_, ',', '+');
}

FileColumns::Column& FileColumns::add_column(const std::string& name) {
  Column& column = columns_[fold(name)];
  column.built_in = built_in_column(fold(name));
  column.seen = column.built_in.has_value();
  return column;
}

std::optional<std::string> FileColumns::admit(const Document& document, const CorpusDocument& stored) {
  bool passes = true;
  std::vector<std::string> own_values(by_names_.size());
  for (auto& [name, column] : columns_) {
    std::string value = column.built_in ? column.built_in->value(stored) : "";
    for (const auto& [written, cell] : document.metadata) {
      const auto [folded, is_new] = folded_names_.try_emplace(written);
      if (is_new) folded->second = fold(written);
      if (folded->second != name || name == "work") continue;
      column.seen = true;
      value = cell;
    }
    column.filter.see(value);
    const bool admitted = column.filter.admit(value);
    passes &= admitted;
    const auto position = std::ranges::find(by_names_, name);
    if (position == by_names_.end()) continue;
    column.missing += admitted && value.empty();
    passes &= !value.empty();
    // "Left", "left" and "LEFT" are one value, spelled as it first was.
    own_values[position - by_names_.begin()] =
        name == "doc_id" || name == "work" ? value : spellings_.try_emplace(fold(value), value).first->second;
  }
  admitted_ += passes;
  return passes ? std::optional(listed(own_values, own_values.size())) : std::nullopt;
}

void FileColumns::check() const {
  for (const auto& [name, column] : columns_) {
    if (!column.seen) {
      throw InputError(
          fmt::format("The input has no column \"{}\". It has {}{}doc_id, work, kind, words, year, month and "
                      "week, and parts of "
                      "documents have place.section and place.part. Columns of people need a study.",
                      name, listed(column_of(folded_names_, [](const auto& one) { return one.first; }), 40),
                      folded_names_.empty() ? "" : ", "));
    }
    column.filter.check();
  }
  if (admitted_ > 0) return;
  std::string message = "No document is left.";
  for (const std::string& note : notes()) message += ' ' + note;
  throw InputError(message);
}

std::vector<std::string> FileColumns::notes() const {
  std::vector<std::string> notes;
  for (const auto& [name, column] : columns_) {
    std::ranges::move(column.filter.notes(name, true), std::back_inserter(notes));
    if (column.missing > 0) notes.push_back(note_on_missing(name, counted(column.missing, "document")));
  }
  return notes;
}

}  // namespace connote
