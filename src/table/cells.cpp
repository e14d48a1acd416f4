#include "table/cells.h"

#include <arrow/array/array_binary.h>
#include <arrow/array/array_primitive.h>
#include <arrow/table.h>
#include <fmt/format.h>

#include "table/status.h"

namespace connote {
namespace {

Cell cell_at(const arrow::Array& column, std::int64_t row) {
  if (column.IsNull(row)) return {};
  switch (column.type_id()) {
    case arrow::Type::STRING:
    case arrow::Type::BINARY:
      return static_cast<const arrow::BinaryArray&>(column).GetView(row);
    case arrow::Type::BOOL:
      return static_cast<const arrow::BooleanArray&>(column).Value(row);
    case arrow::Type::INT64:
      return static_cast<const arrow::Int64Array&>(column).Value(row);
    case arrow::Type::FLOAT:
      return static_cast<const arrow::FloatArray&>(column).Value(row);
    case arrow::Type::DOUBLE:
      return static_cast<const arrow::DoubleArray&>(column).Value(row);
    default:
      throw std::invalid_argument("A column of type " + column.type()->ToString() + " has no form as text.");
  }
}

}  // namespace

std::vector<std::string> column_names(const Table& table) { return table.data->ColumnNames(); }

std::size_t row_count(const Table& table) { return table.data->num_rows(); }

void for_each_row(const Table& table, const std::function<void(std::span<const Cell>)>& visit) {
  arrow::TableBatchReader batches(*table.data);
  std::vector<Cell> cells(table.data->num_columns());
  while (const auto batch = checked(batches.Next())) {
    const arrow::ArrayVector& columns = batch->columns();
    for (std::int64_t row = 0; row < batch->num_rows(); ++row) {
      for (std::size_t at = 0; at < cells.size(); ++at) cells[at] = cell_at(*columns[at], row);
      visit(cells);
    }
  }
}

std::string cell_text(const Cell& cell) {
  return std::visit(
      []<typename Value>(const Value& value) {
        if constexpr (std::same_as<Value, std::monostate>) {
          return std::string();
        } else {
          return fmt::to_string(value);
        }
      },
      cell);
}

}  // namespace connote
