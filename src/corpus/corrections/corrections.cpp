#include "corpus/corrections/corrections.h"

#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "connote/error.h"
#include "read/lines.h"
#include "read/table.h"
#include "study/study_writer.h"
#include "table/cells.h"
#include "text/digest.h"
#include "text/institution_name.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

using Column = std::optional<std::size_t>;

// R writes an empty cell as NA.
std::string cell_of(const TextTable::Row& row, Column column) {
  return column && row.cells[*column] != "NA" ? std::string(unguarded(row.cells[*column])) : "";
}

std::string entity_of(const std::string& cell) { return fold(cell) == "(nobody)" ? "" : squeeze(cell); }

std::string row_label(const TextTable::Row& row, std::string_view name) {
  return fmt::format("row {} \"{}\"", row.number, name);
}

Column scope_column(const TextTable& table) {
  return table.find_column({"scope", "work", "doc_id", "script", "film"});
}

std::vector<std::string> items_of(std::string_view list, std::string_view separators) {
  std::vector<std::string> items;
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find_first_of(separators, start), list.size());
    if (const std::string_view item = trim(list.substr(start, end - start)); !item.empty())
      items.emplace_back(item);
    start = end + 1;
  }
  return items;
}

// The whole is one too, as an id may hold a bar.
std::vector<std::string> scopes_of(const std::string& cell) {
  std::vector<std::string> scopes = items_of(cell, "|");
  if (scopes != std::vector{cell}) scopes.push_back(cell);
  return scopes;
}

void read_aliases(const TextTable& table, UserTables& tables) {
  const std::size_t alias = table.column({"alias"});
  const std::size_t entity = table.column({"entity", "name"});
  const Column scope = scope_column(table);
  for (const TextTable::Row& row : table.rows) {
    const std::string words = squeeze(unguarded(row.cells[alias]));
    if (words.empty() || cell_of(row, entity).empty())
      throw InputError(table.place(row) + ": give both an alias and the entity that it stands for.");
    tables.aliases.push_back({kAliasesFile, row_label(row, words), words, entity_of(cell_of(row, entity)),
                              scopes_of(cell_of(row, scope))});
  }
}

std::optional<Gender> stated_gender(const std::string& word, const std::string& place) {
  if (const std::optional<Gender> gender = parse_gender(word); gender || word.empty()) return gender;
  throw InputError(
      fmt::format("{}: the gender \"{}\" is not one of female, male, neutral, group and unknown. Other "
                  "categories can go in a column of your own.",
                  place, word));
}

std::optional<EntityType> stated_type(const std::string& word, const std::string& place) {
  if (word.empty()) return std::nullopt;
  if (fold(word) == "organisation") return EntityType::organization;
  const auto found = std::ranges::find(kEntityTypeNames, fold(word));
  if (found != kEntityTypeNames.end()) return static_cast<EntityType>(found - kEntityTypeNames.begin());
  throw InputError(
      fmt::format("{}: the entity_type \"{}\" is not one of person, organization and place.", place, word));
}

// An alias that several people share says nothing of who a mention is. Each person's own name comes last, so
// that it wins over another's alias.
void add_roster(std::vector<AliasRow> aliases, UserTables& tables) {
  const auto place_of = [](const AliasRow& row) { return std::pair(institution_key(row.alias), row.scopes); };
  std::map<decltype(place_of(aliases[0])), std::set<std::string>> bearers;
  for (const AliasRow& row : aliases) bearers[place_of(row)].insert(institution_key(row.entity));
  std::set<std::string> shared;
  for (const AliasRow& row : aliases) {
    if (bearers[place_of(row)].size() == 1) {
      tables.aliases.push_back(row);
    } else {
      shared.insert(fmt::format("\"{}\"", row.alias));
    }
  }
  aliases.erase(std::ranges::unique(aliases, {}, &AliasRow::label).begin(), aliases.end());
  for (AliasRow& row : aliases) {
    row.alias = row.entity;
    tables.aliases.push_back(std::move(row));
  }
  if (shared.empty()) return;
  tables.notes.push_back(fmt::format("In {}, an alias that several people share is not used: {}.",
                                     kPeopleFile, listed(std::vector(shared.begin(), shared.end()))));
}

void read_people(const TextTable& table, UserTables& tables) {
  const Column entity = table.column({"entity", "name", "person", "character"});
  const Column scope = scope_column(table);
  const Column gender = table.find_column({"gender", "sex"});
  const Column type = table.find_column({"entity_type"});
  const Column aliases = table.find_column({"aliases", "alias"});
  const auto attributes_of = [&](const std::vector<std::string>& cells) {
    std::vector<std::string> attributes;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (at != entity && at != scope && at != gender && at != type && at != aliases)
        attributes.push_back(squeeze(cells[at]));
    }
    return attributes;
  };
  tables.attribute_names = attributes_of(table.header);
  std::vector<AliasRow> roster;
  for (const TextTable::Row& row : table.rows) {
    const std::string name = squeeze(cell_of(row, entity));
    const std::string place = table.place(row);
    if (name.empty()) throw InputError(place + ": give the name of the person that it is about.");
    const PersonRow& person = tables.people.emplace_back(
        row_label(row, name), name, cell_of(row, scope), stated_gender(cell_of(row, gender), place),
        stated_type(cell_of(row, type), place), attributes_of(row.cells));
    for (const std::string& alias : items_of(cell_of(row, aliases), ";|,\n")) {
      // "Victor Crane, Jr." is one name.
      if (is_one_of(institution_key(alias), {"jr", "sr", "ii", "iii"}) && !roster.empty()) {
        roster.back().alias += ' ' + alias;
      } else {
        roster.push_back({kPeopleFile, person.label, squeeze(alias), name, {person.scope}});
      }
    }
  }
  add_roster(std::move(roster), tables);
}

// An offset is whole, so the marks in "1,234" and "1.234" only group its digits.
std::optional<std::uint32_t> offset_in(std::string cell) {
  const std::size_t mark = cell.find_last_of(",.");
  if (mark != std::string::npos && cell.size() == mark + 4 && !cell.ends_with("000"))
    std::erase(cell, cell[mark]);
  const std::optional<double> number = parse_number(cell);
  if (!number || *number < 0 || *number > UINT32_MAX || *number != std::floor(*number)) return std::nullopt;
  return static_cast<std::uint32_t>(*number);
}

std::uint32_t stated_offset(const std::string& cell, const std::string& place) {
  if (const std::optional<std::uint32_t> offset = offset_in(cell)) return *offset;
  throw InputError(fmt::format(
      "{}: \"{}\" is no offset. Give the plain whole number that `connote export` shows.", place, cell));
}

Change stated_change(const std::string& cell, const std::string& place) {
  static constexpr std::array<std::string_view, 5> kNames = {"mention", "speaker", "addressee",
                                                             "drop mention", "drop quote"};
  std::string word = squeeze(fold(cell));
  std::ranges::replace(word, '_', ' ');
  const auto found = std::ranges::find(kNames, word);
  if (found != kNames.end()) return static_cast<Change>(found - kNames.begin());
  throw InputError(fmt::format(
      "{}: the change \"{}\" is not one of mention, speaker, addressee, drop mention and drop quote.", place,
      cell));
}

void read_spots(const TextTable& table, UserTables& tables) {
  const std::size_t doc_id = table.column({"doc_id"});
  const std::size_t start = table.column({"start", "offset"});
  const std::size_t change = table.column({"change"});
  const Column end = table.find_column({"end"});
  const Column entity = table.find_column({"entity", "name"});
  for (const TextTable::Row& row : table.rows) {
    const std::string place = table.place(row);
    SpotRow& spot = tables.spots.emplace_back();
    spot.doc_id = unguarded(row.cells[doc_id]);
    spot.start = stated_offset(row.cells[start], place);
    if (!cell_of(row, end).empty()) spot.end = stated_offset(cell_of(row, end), place);
    spot.change = stated_change(row.cells[change], place);
    spot.label = fmt::format("{} at {}", row_label(row, spot.doc_id), spot.start);
    if (spot.change == Change::mention && cell_of(row, entity).empty())
      throw InputError(place + ": give the entity that the mention stands for, or write \"drop mention\".");
    if (spot.change == Change::drop_mention || spot.change == Change::drop_quote) continue;
    spot.entity = entity_of(cell_of(row, entity));
    if (fold(spot.entity).starts_with("at ")) spot.entity_at = offset_in(spot.entity.substr(3));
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

UserTables read_user_tables(const std::filesystem::path& study) {
  UserTables tables;
  const auto read = [&](std::string_view name, void (*take)(const TextTable&, UserTables&)) {
    if (!exists(study / name) || file_size(study / name) == 0) return;
    if (const TextTable table = read_table(study / name); !table.rows.empty()) take(table, tables);
  };
  read(kPeopleFile, read_people);
  read(kAliasesFile, read_aliases);
  read(kCorrectionsFile, read_spots);
  return tables;
}

std::uint64_t user_tables_digest(const std::filesystem::path& study) {
  Digest digest;
  for (const std::string_view name : kUserFiles) {
    std::ostringstream content;
    content << std::ifstream(study / name, std::ios::binary).rdbuf();
    digest.add(content.view());
  }
  return digest.value();
}

}  // namespace connote
