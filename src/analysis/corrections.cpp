#include "analysis/corrections.h"

#include <fmt/format.h>

#include "analysis/wording.h"
#include "connote/error.h"
#include "read/lines.h"
#include "read/table.h"
#include "study/study_writer.h"
#include "table/builder.h"
#include "text/unicode.h"

namespace connote {
namespace {

std::string cell_or_empty(const TextTable::Row& row, std::optional<std::size_t> column) {
  return column ? row.cells[*column] : "";
}

std::string row_label(const TextTable::Row& row, std::string_view name) {
  return fmt::format("row {} \"{}\"", row.number, name);
}

std::optional<std::size_t> scope_column(const TextTable& table) {
  return table.find_column({"scope", "work", "doc_id", "script", "film"});
}

void read_aliases(const TextTable& table, UserTables& tables) {
  if (table.rows.empty()) return;
  const std::size_t alias = table.column({"alias"});
  const std::size_t entity = table.column({"entity", "name"});
  const std::optional<std::size_t> scope = scope_column(table);
  for (const TextTable::Row& row : table.rows) {
    if (row.cells[alias].empty() || row.cells[entity].empty()) {
      throw InputError(table.place(row) + ": give both an alias and the entity that it stands for.");
    }
    tables.corrections.aliases.push_back(
        {squeeze(row.cells[alias]), squeeze(row.cells[entity]), cell_or_empty(row, scope)});
    tables.alias_labels.push_back(row_label(row, row.cells[alias]));
  }
}

void read_people(const TextTable& table, UserTables& tables) {
  if (table.rows.empty()) return;
  const std::size_t entity = table.column({"entity", "name", "person", "character"});
  const std::optional<std::size_t> scope = scope_column(table);
  const std::optional<std::size_t> gender = table.find_column({"gender", "sex"});
  const auto attributes_of = [&](const std::vector<std::string>& cells) {
    std::vector<std::string> attributes;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (at != entity && at != scope && at != gender) attributes.push_back(squeeze(cells[at]));
    }
    return attributes;
  };
  tables.attribute_names = attributes_of(table.header);
  for (const TextTable::Row& row : table.rows) {
    const std::string name = squeeze(row.cells[entity]);
    if (name.empty()) throw InputError(table.place(row) + ": give the name of the person that it is about.");
    tables.people.push_back(
        {row_label(row, name), name, cell_or_empty(row, scope), attributes_of(row.cells)});
    const std::string word = cell_or_empty(row, gender);
    if (word.empty() || word == "NA") continue;
    const std::optional<Gender> stated = parse_gender(word);
    if (!stated) {
      throw InputError(
          fmt::format("{}: the gender \"{}\" is not one of female, male, neutral, group and unknown. Other "
                      "categories can go in "
                      "a column of your own.",
                      table.place(row), word));
    }
    tables.corrections.genders.push_back({name, *stated, tables.people.back().scope});
    tables.gender_rows.push_back(tables.people.size() - 1);
  }
}

}  // namespace

std::optional<Gender> parse_gender(std::string_view word) {
  const std::string folded = fold(word);
  if (is_one_of(folded, {"female", "f", "woman", "women", "w", "she", "she/her"})) return Gender::female;
  if (is_one_of(folded, {"male", "m", "man", "men", "he", "he/him"})) return Gender::male;
  if (is_one_of(folded, {"neutral", "nonbinary", "non-binary", "nb", "x", "they", "they/them"}))
    return Gender::neutral;
  if (is_one_of(folded, {"group", "plural"})) return Gender::group;
  if (is_one_of(folded, {"unknown", "u", "?"})) return Gender::unknown;
  return std::nullopt;
}

std::vector<std::string> UserTables::unmatched_notes(const Cast& cast) const {
  std::vector<std::string> notes;
  const auto report = [&](std::string_view file, const std::vector<std::string>& rows) {
    if (!rows.empty()) notes.push_back(fmt::format("In {}, no one person matches {}.", file, listed(rows)));
  };
  report(kAliasesFile, column_of(cast.unused_aliases, [&](std::size_t at) { return alias_labels[at]; }));
  report(kPeopleFile,
         column_of(cast.unused_genders, [&](std::size_t at) { return people[gender_rows[at]].label; }));
  return notes;
}

UserTables read_user_tables(const std::filesystem::path& study) {
  UserTables tables;
  const auto is_there = [](const std::filesystem::path& file) { return exists(file) && file_size(file) > 0; };
  if (is_there(study / kAliasesFile)) read_aliases(read_table(study / kAliasesFile), tables);
  if (is_there(study / kPeopleFile)) read_people(read_table(study / kPeopleFile), tables);
  return tables;
}

}  // namespace connote
