#include "explore/changes.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "corpus/entity_search.h"
#include "explore/user_table.h"
#include "read/lines.h"
#include "report/highlights.h"
#include "study/study_writer.h"
#include "text/unicode.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMostRowsShown = 200;

struct Edit {
  std::string note;
  std::function<void()> undo;
};

struct TableForm {
  std::string_view file;
  std::array<std::string_view, 5> columns;  // Of a row that is added.
};

constexpr std::array<TableForm, 3> kForms = {{
    {kAliasesFile, {"alias", "entity", "scope"}},
    {kCorrectionsFile, {"doc_id", "start", "end", "change", "entity"}},
    {kPeopleFile, {}},
}};

const TableForm& form_of(std::string_view file) {
  const auto* form = std::ranges::find(kForms, file, &TableForm::file);
  if (form == kForms.end()) throw InputError(fmt::format("{} is no table of corrections.", file));
  return *form;
}

// The user's table may have it under another name.
std::string own_name(UserTable& table, std::string_view column) {
  if (column == "entity") return table.column({"entity", "name", "person", "character"});
  if (column == "scope") return table.column({"scope", "work", "doc_id", "script", "film"});
  if (column == "gender") return table.column({"gender", "sex"});
  if (column == "start") return table.column({"start", "offset"});
  return table.column({column});
}

std::size_t row_with(const UserTable& table, const Cells& cells, const fs::path& file) {
  if (const std::optional<std::size_t> row = table.find(cells)) return *row;
  throw InputError(fmt::format("That row of {} has been changed since, so it is left as it is.",
                               file.filename().string()));
}

Edit add_row(const fs::path& file, const TableForm& form, const Json& values) {
  if (form.columns[0].empty())
    throw InputError(fmt::format("{} takes a person, a column and a value.", form.file));
  UserTable table(file);
  Cells cells;
  for (const std::string_view column : form.columns) {
    if (!column.empty()) cells[own_name(table, column)] = trim(values.value(column, ""));
  }
  table.insert(cells);
  return {table.save(), [=] {
            UserTable later(file);
            later.erase(row_with(later, cells, file));
            later.save();
          }};
}

Edit remove_row(const fs::path& file, const Cells& shown) {
  UserTable table(file);
  Cells whole = shown;
  for (const std::string& column : table.text().header) whole.try_emplace(column);
  const std::size_t row = row_with(table, whole, file);
  table.erase(row);
  return {table.save(), [=] {
            UserTable later(file);
            // Of rows that disagree the last counts, so it goes back to its place.
            later.insert(shown, row);
            later.save();
          }};
}

// The row that is about just this person, and if there are several, one that has a value in the column.
std::optional<std::size_t> row_about(const Corpus& corpus, IdentityId person, const UserTable& table,
                                     const std::string& column) {
  const std::vector<std::vector<IdentityId>> people = EntitySearch(corpus).of_people_rows();
  if (people.size() != table.text().rows.size())
    throw InputError("people.csv has just been changed. Try again.");
  std::optional<std::size_t> found;
  for (std::size_t row = 0; row < people.size(); ++row) {
    if (people[row] == std::vector{person} && (!found || table.cells_of(row).contains(column))) found = row;
  }
  return found;
}

Edit state(const Corpus& corpus, IdentityId person, const std::string& attribute, const std::string& value) {
  const fs::path file = corpus.folder() / kPeopleFile;
  if (attribute.empty() ||
      is_one_of(fold(attribute), {"entity", "name", "person", "character", "scope", "work", "doc_id",
                                  "script", "film", "alias", "aliases"}))
    throw InputError(
        fmt::format("\"{}\" cannot name an attribute. Choose another word, such as party.", attribute));
  UserTable table(file);
  Cells key = {{own_name(table, "entity"), corpus.identity(person).name}};
  const std::string column = own_name(table, attribute);
  key[own_name(table, "scope")] = corpus.identity(person).work;
  const std::optional<std::size_t> found = row_about(corpus, person, table, column);
  if (!found) table.insert(key);
  const std::size_t row = found.value_or(table.text().rows.size() - 1);
  Cells before = table.cells_of(row);
  for (auto& [name, cell] : key) cell = before[name];
  table.set(row, {{column, value}});
  return {table.save(), [=, old = before[column]] {
            UserTable later(file);
            Cells cells = key;
            cells[column] = value;
            const std::size_t at = row_with(later, cells, file);
            later.set(at, {{column, old}});
            const auto is_key = [&](const auto& cell) { return key.contains(cell.first); };
            if (!found && std::ranges::all_of(later.cells_of(at), is_key)) later.erase(at);
            later.save();
          }};
}

Edit edit_for(const Corpus& corpus, const Json& request) {
  if (request.contains("person")) {
    return state(corpus, identity_numbered(corpus, request["person"].dump()),
                 squeeze(request.value("column", "")), squeeze(request.value("value", "")));
  }
  const TableForm& form = form_of(request.value("file", ""));
  const fs::path file = corpus.folder() / form.file;
  return request.contains("remove") ? remove_row(file, request["remove"])
                                    : add_row(file, form, request.at("add"));
}

}  // namespace

Json Changes::make(const Json& request) {
  const std::shared_ptr<const Snapshot> before = study_.now();
  const Edit edit = edit_for(before->corpus(), request);
  std::vector<std::string> notes;
  try {
    const std::shared_ptr<const Snapshot> after = study_.now();
    notes = after->corpus().notes();
    // Two values of one attribute show only when it is asked for.
    if (request.contains("person") &&
        std::ranges::count(after->corpus().user_tables().attribute_names, request.value("column", "")) > 0)
      find_column(after->corpus(), request["column"].get<std::string>(), ColumnScope::person);
  } catch (const InputError&) {
    edit.undo();
    throw;
  }
  std::erase_if(
      notes, [&](const std::string& note) { return std::ranges::count(before->corpus().notes(), note) > 0; });
  if (!edit.note.empty()) notes.push_back(edit.note);
  made_.push_back({request.value("description", "A change"), edit.undo});
  return {{"id", made_.size() - 1}, {"notes", notes}};
}

void Changes::undo(std::size_t id) {
  if (id >= made_.size() || !made_[id].undo) throw InputError("That change is already undone.");
  made_[id].undo();
  made_[id].undo = nullptr;
}

Json Changes::json() const {
  Json json = {{"made", Json::array()}, {"tables", Json::array()}};
  for (std::size_t id = made_.size(); id-- > 0;) {
    if (made_[id].undo) json["made"].push_back({{"id", id}, {"description", made_[id].description}});
  }
  for (const TableForm& form : kForms) {
    const UserTable table(study_.folder() / form.file);
    const std::size_t total = table.text().rows.size();
    Json rows = Json::array();
    for (std::size_t row = total - std::min(total, kMostRowsShown); row < total; ++row)
      rows.push_back(table.cells_of(row));
    json["tables"].push_back(
        {{"file", form.file}, {"columns", table.text().header}, {"rows", rows}, {"total", total}});
  }
  return json;
}

}  // namespace connote
