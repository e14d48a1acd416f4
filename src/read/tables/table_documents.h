#pragma once

#include <memory>
#include <optional>

#include "read/inputs.h"
#include "read/reader.h"
#include "read/tables/columns.h"
#include "read/tables/records.h"

namespace connote {

// The rows of a table as documents.
class TableDocuments {
 public:
  // Goes over the table once first, so that a repeated id or unclear date stops a run before it has cost
  // much.
  TableDocuments(ListedFile table, Format format, const ReadOptions& options);

  std::optional<std::variant<ReadDocument, Unread>> next();
  double fraction_read() const { return records_->fraction_read(); }
  // About dates that could not be read and texts that an API cut short.
  std::vector<std::string> warnings() const;

 private:
  void check_rows(Format format, DateOrder given);

  ListedFile table_;
  Columns columns_;
  std::unique_ptr<RecordSource> records_;
  std::size_t rows_ = 0;
  std::size_t cut_short_ = 0;
  std::size_t unread_dates_ = 0;
  std::string first_unread_date_;
};

[[noreturn]] void refuse_repeated_id(std::string_view id, std::string_view first, std::string_view second);

}  // namespace connote
