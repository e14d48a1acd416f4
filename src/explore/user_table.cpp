#include "explore/user_table.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "connote/error.h"
#include "table/builder.h"
#include "table/cells.h"
#include "text/unicode.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

// Whatever the file's encoding, separator and quotes, a table that has all its content has as many.
template <typename Letters>
std::ptrdiff_t letters_and_digits(Letters&& letters) {
  return std::ranges::count_if(letters, [](char letter) { return is_ascii_alphanumeric(letter); });
}

bool holds_more_than_its_table(const fs::path& file) {
  const TextTable table = read_table(file);
  std::ptrdiff_t kept = 0;
  for (const std::string& name : table.header) kept += letters_and_digits(name);
  for (const TextTable::Row& row : table.rows) {
    for (const std::string& cell : row.cells) kept += letters_and_digits(cell);
  }
  std::ifstream bytes(file, std::ios::binary);
  return letters_and_digits(std::string(std::istreambuf_iterator<char>(bytes), {})) != kept;
}

std::string keep_copy(const fs::path& file) {
  fs::path copy;
  for (int number = 1; copy.empty() || exists(copy); ++number)
    copy = fmt::format("{}.{}.bak", file.string(), number);
  fs::copy_file(file, copy);
  return fmt::format("{} held text outside its table, which is kept in {}.", file.filename().string(),
                     copy.filename().string());
}

bool has_content(const fs::path& file) { return exists(file) && file_size(file) > 0; }

}  // namespace

UserTable::UserTable(fs::path file) : file_(std::move(file)) {
  if (has_content(file_)) text_ = read_table(file_);
  const auto unguard = [](std::string& cell) { cell.erase(0, cell.size() - unguarded(cell).size()); };
  std::ranges::for_each(text_.header, unguard);
  for (TextTable::Row& row : text_.rows) std::ranges::for_each(row.cells, unguard);
}

std::string UserTable::column(std::initializer_list<std::string_view> names) {
  if (const std::optional<std::size_t> found = text_.find_column(names)) return text_.header[*found];
  for (TextTable::Row& row : text_.rows) row.cells.emplace_back();
  return text_.header.emplace_back(*names.begin());
}

Cells UserTable::cells_of(std::size_t row) const {
  Cells cells;
  for (std::size_t at = 0; at < text_.header.size(); ++at) {
    if (!text_.rows[row].cells[at].empty()) cells[text_.header[at]] = text_.rows[row].cells[at];
  }
  return cells;
}

std::optional<std::size_t> UserTable::find(const Cells& cells) const {
  for (std::size_t row = text_.rows.size(); row-- > 0;) {
    const auto is_there = [&](const Cells::value_type& cell) {
      const std::optional<std::size_t> at = text_.find_column({cell.first});
      return at ? text_.rows[row].cells[*at] == cell.second : cell.second.empty();
    };
    if (std::ranges::all_of(cells, is_there)) return row;
  }
  return std::nullopt;
}

void UserTable::set(std::size_t row, const Cells& cells) {
  for (const auto& [name, value] : cells) {
    const std::size_t at = text_.column({column({name})});
    text_.rows[row].cells[at] = value;
  }
}

void UserTable::insert(const Cells& cells, std::size_t before) {
  const std::size_t row = std::min(before, text_.rows.size());
  text_.rows.insert(text_.rows.begin() + static_cast<std::ptrdiff_t>(row),
                    {0, std::vector<std::string>(text_.header.size())});
  set(row, cells);
}

void UserTable::erase(std::size_t row) {
  text_.rows.erase(text_.rows.begin() + static_cast<std::ptrdiff_t>(row));
}

std::string UserTable::save() const {
  if (!is_writable(file_.parent_path()) || (exists(file_) && !is_writable(file_)))
    throw InputError(fmt::format("{} is read-only, so nothing is changed.", file_.string()));
  const std::string note = has_content(file_) && holds_more_than_its_table(file_) ? keep_copy(file_) : "";
  TableBuilder table;
  for (std::size_t at = 0; at < text_.header.size(); ++at)
    table.add(text_.header[at], text_.rows,
              [&](const TextTable::Row& row) { return unless_empty(row.cells[at]); });
  write_table(table.finish(), {.path = file_, .format = TableFormat::spreadsheet});
  return note;
}

bool is_writable(const fs::path& path) {
  constexpr fs::perms kWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  return access(path.c_str(), W_OK) == 0 && (status(path).permissions() & kWrite) != fs::perms::none;
}

}  // namespace connote
