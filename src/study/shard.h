#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "study/field.h"
#include "study/format.h"

namespace connote {

// A run of documents that is written and committed as one: a Parquet file of the same name in each table's
// folder.
struct Shard {
  std::filesystem::path study;
  std::size_t number = 0;
  std::string digest;  // Of its input, so that a resumed run can tell whether that has changed.
  int format = kStudyFormat;

  std::filesystem::path file(std::string_view table) const;
  bool is_committed() const;
};

// The shard that a file in a table's folder belongs to, by its name.
std::optional<Shard> shard_of(const std::filesystem::path& file);

// The committed shards of a study in order, which are those with a file in `documents`.
std::vector<Shard> list_shards(const std::filesystem::path& study);

// Names of columns to read. With none, all are read.
using Columns = std::vector<std::string_view>;

template <typename Row>
struct Rows {
  std::vector<Row> rows;
  std::shared_ptr<const void> storage;  // Holds their text.
};

// Reads columns of one table and hands them to `take`. Throws InputError if either finds the file damaged.
Table read_shard_file(const Shard& shard, std::string_view table, const Columns& columns,
                      const std::function<void(const Table&)>& take);

// Which stored columns give `doc_id` and the wanted members of a row, and what reads each member.
template <typename Row>
struct RowLayout {
  RowLayout(const Shard& shard, const Columns& wanted) {
    for (const std::string_view name : wanted) {
      if (std::ranges::count(Row::fields(), name, &Field<Row>::name) == 0)
        throw std::logic_error("No column " + std::string(name));
    }
    for (const Field<Row>& field : Row::fields()) {
      if (!wanted.empty() && field.name != "doc_id" && std::ranges::count(wanted, field.name) == 0) continue;
      const std::string_view stored = shard.format == kFirstStudyFormat ? field.first_name : field.name;
      if (stored.empty()) continue;
      const std::size_t at = std::ranges::find(names, stored) - names.begin();
      if (at == names.size()) names.push_back(stored);
      readers.emplace_back(at, field.read);
    }
  }

  Columns names;
  std::vector<std::pair<std::size_t, void (*)(const Cell&, Row&)>> readers;  // By a position in `names`.
};

// Reads `doc_id` and the named columns. The other members of each row keep their defaults, as do those that
// the shard's format lacks.
template <typename Row>
Rows<Row> read_rows(const Shard& shard, const Columns& wanted = {}) {
  const RowLayout<Row> layout(shard, wanted);
  std::vector<Row> rows;
  const Table storage = read_shard_file(shard, Row::kTable, layout.names, [&](const Table& table) {
    rows.reserve(row_count(table));
    for_each_row(table, [&](std::span<const Cell> cells) {
      Row& row = rows.emplace_back();
      for (const auto& [at, read_cell] : layout.readers) read_cell(cells[at], row);
    });
  });
  return {std::move(rows), storage.data};
}

// Writes one table of a shard. The text of the rows must outlive it.
template <typename Row>
class RowWriter {
 public:
  explicit RowWriter(const Shard& shard) : file_({.path = with_folder(shard.file(Row::kTable))}) {}

  void add(const Row& row) {
    if (rows_.size() == kRowsPerGroup) flush();
    rows_.push_back(row);
  }

  void finish() {
    flush();
    file_.finish();
  }

 private:
  static constexpr std::size_t kRowsPerGroup = 100'000;

  static std::filesystem::path with_folder(std::filesystem::path file) {
    std::filesystem::create_directory(file.parent_path());
    return file;
  }

  void flush() {
    TableBuilder table;
    for (const Field<Row>& field : Row::fields()) add_column(table, field, rows_);
    file_.write(table.finish());
    rows_.clear();
  }

  TableWriter file_;
  std::vector<Row> rows_;
};

}  // namespace connote
