#include "table/cells.h"

#include <arrow/array/array_binary.h>
#include <arrow/array/array_dict.h>
#include <arrow/array/array_primitive.h>
#include <arrow/table.h>
#include <fmt/format.h>

#include "table/status.h"

namespace connote {
namespace {

// Few enough that the cells stay in the cache.
constexpr std::int64_t kRowsAtOnce = 256;

// Fills every `step`th cell with the rows of a column from `first` on.
template <typename Array>
void fill(const arrow::Array& column, std::int64_t first, std::span<Cell> cells, std::size_t step) {
  const auto& values = static_cast<const Array&>(column);
  const bool has_nulls = values.null_count() > 0;
  for (std::size_t at = 0; at < cells.size(); at += step, ++first) {
    if (has_nulls && values.IsNull(first)) {
      cells[at].emplace<std::monostate>();
    } else {
      cells[at].emplace<decltype(values.GetView(first))>(values.GetView(first));
    }
  }
}

void fill_from_dictionary(const arrow::Array& column, std::int64_t first, std::span<Cell> cells,
                          std::size_t step) {
  const auto& coded = static_cast<const arrow::DictionaryArray&>(column);
  const auto& texts = dynamic_cast<const arrow::BinaryArray&>(*coded.dictionary());
  const auto& positions = dynamic_cast<const arrow::Int32Array&>(*coded.indices());
  const bool has_nulls = positions.null_count() > 0;
  for (std::size_t at = 0; at < cells.size(); at += step, ++first) {
    cells[at] = has_nulls && positions.IsNull(first) ? Cell() : Cell(texts.GetView(positions.Value(first)));
  }
}

auto filler_for(const arrow::Array& column) {
  switch (column.type_id()) {
    case arrow::Type::STRING:
    case arrow::Type::BINARY:
      return &fill<arrow::BinaryArray>;
    case arrow::Type::DICTIONARY:
      return &fill_from_dictionary;
    case arrow::Type::BOOL:
      return &fill<arrow::BooleanArray>;
    case arrow::Type::INT64:
      return &fill<arrow::Int64Array>;
    case arrow::Type::FLOAT:
      return &fill<arrow::FloatArray>;
    case arrow::Type::DOUBLE:
      return &fill<arrow::DoubleArray>;
    default:
      throw std::invalid_argument("A column of type " + column.type()->ToString() + " has no form as text.");
  }
}

}  // namespace

std::vector<std::string> column_names(const Table& table) { return table.data->ColumnNames(); }

std::size_t row_count(const Table& table) { return table.data->num_rows(); }

void for_each_row(const Table& table, const std::function<void(std::span<const Cell>)>& visit) {
  arrow::TableBatchReader batches(*table.data);
  const std::size_t width = table.data->num_columns();
  std::vector<Cell> buffer(width * kRowsAtOnce);
  while (const auto batch = checked(batches.Next())) {
    const arrow::ArrayVector& columns = batch->columns();
    for (std::int64_t first = 0; first < batch->num_rows(); first += kRowsAtOnce) {
      const auto cells = std::span(buffer).first(width * std::min(kRowsAtOnce, batch->num_rows() - first));
      for (std::size_t at = 0; at < width; ++at)
        filler_for (*columns[at])(*columns[at], first, cells.subspan(at), width);
      for (std::size_t at = 0; at < cells.size(); at += width) visit(cells.subspan(at, width));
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
