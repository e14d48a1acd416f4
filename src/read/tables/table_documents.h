#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "read/inputs.h"
#include "read/reader.h"
#include "read/tables/columns.h"
#include "read/tables/records.h"

namespace connote {

// The rows of a table as documents.
class TableDocuments {
 public:
  // Goes over the table once first, so that a repeated id or unclear date stops a run before it has cost
  // much. A table of one row with an unclear date takes `order_of_neighbours`.
  TableDocuments(ListedFile table, Format format, const ReadOptions& options,
                 const std::function<DateOrder()>& order_of_neighbours);

  std::optional<std::variant<ReadDocument, Unread>> next();
  double fraction_read() const { return records_->fraction_read(); }
  // About dates that could not be read and texts that an API cut short.
  std::vector<std::string> warnings() const;

 private:
  void check_rows(Format format, DateOrder given, const std::function<DateOrder()>& order_of_neighbours);

  ListedFile table_;
  Columns columns_;
  std::unique_ptr<RecordSource> records_;
  std::size_t rows_ = 0;
  std::size_t cut_short_ = 0;
  std::size_t unread_dates_ = 0;
  std::string first_unread_date_;
};

// The order that the dates show in those files that hold one row each, as the rows of one table would.
DateOrder order_of_single_rows(std::span<const ListedFile> files, const ReadOptions& options);

[[noreturn]] void refuse_repeated_id(std::string_view id, std::string_view first, std::string_view second);

}  // namespace connote
