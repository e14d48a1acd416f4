#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "read/inputs.h"
#include "read/reader.h"
#include "read/tables/columns.h"
#include "read/tables/records.h"
#include "read/tables/row_notes.h"

namespace connote {

// Opens a table at its first row. It may leave out all but the named columns, if any are named.
using OpenRecords = std::function<std::unique_ptr<RecordSource>(const std::vector<std::string>& needed)>;

// Finds the columns and goes over the table once, so that a repeated id or unclear date stops a run before it
// has cost much. A table of one row with an unclear date takes `order_of_neighbours`, if that is set.
Columns settle_columns(const ListedFile& table, const ReadOptions& options, const OpenRecords& open,
                       const std::function<DateOrder()>& order_of_neighbours = {});

// The rows of a table as documents.
class TableDocuments {
 public:
  // Settles the columns first or, with Checks::on_the_way, only if a date needs that.
  TableDocuments(ListedFile table, Format format, const ReadOptions& options,
                 const std::function<DateOrder()>& order_of_neighbours, Checks checks = Checks::ahead);
  // For the rows that follow so many others.
  TableDocuments(ListedFile table, Columns columns, std::unique_ptr<RecordSource> records,
                 std::size_t rows_before);

  std::optional<std::variant<ReadDocument, Unread>> next();
  double fraction_read() const { return records_->fraction_read(); }
  // The row that next() last gave.
  const Record& record() const { return *record_; }
  const RowNotes& notes() const { return notes_; }
  const ListedFile& listed() const { return table_; }
  std::size_t rows() const { return rows_; }
  // What is amiss with the file as a whole, and what was assumed of it, if anything. Neither names it.
  std::vector<std::string> faults() const { return records_->warnings(); }
  std::optional<std::string> assumption() const;

 private:
  ListedFile table_;
  HeaderRow header_ = HeaderRow::first;
  Columns columns_;
  std::unique_ptr<RecordSource> records_;
  std::function<Columns()> settle_;  // Set until they are settled.
  std::size_t rows_ = 0;
  std::optional<Record> record_;
  RowNotes notes_;
};

// The order that the dates show in those files that hold one row each, as the rows of one table would.
DateOrder order_of_single_rows(std::span<const ListedFile> files, const ReadOptions& options);

[[noreturn]] void refuse_repeated_id(std::string_view id, std::string_view first, std::string_view second);

}  // namespace connote
