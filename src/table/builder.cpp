#include "table/builder.h"

#include <arrow/array/builder_binary.h>
#include <arrow/array/builder_primitive.h>
#include <arrow/table.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "table/status.h"

namespace connote {
namespace {

std::shared_ptr<arrow::DataType> arrow_type(ColumnType type) {
  switch (type) {
    case ColumnType::text:
      return arrow::utf8();
    case ColumnType::bytes:
      return arrow::binary();
    case ColumnType::boolean:
      return arrow::boolean();
    case ColumnType::integer:
      return arrow::int64();
    case ColumnType::small_real:
      return arrow::float32();
    case ColumnType::real:
      break;
  }
  return arrow::float64();
}

}  // namespace

ColumnBuilder::ColumnBuilder(std::string name, ColumnType type)
    : name_(std::move(name)), type_(type), cells_(checked(arrow::MakeBuilder(arrow_type(type)))) {}

void ColumnBuilder::append_null() { checked(cells_->AppendNull()); }

void ColumnBuilder::append(std::string_view value) {
  checked(static_cast<arrow::BinaryBuilder&>(*cells_).Append(value));
}

void ColumnBuilder::append(double value) {
  checked(std::isnan(value) ? cells_->AppendNull()
                            : static_cast<arrow::DoubleBuilder&>(*cells_).Append(value));
}

void ColumnBuilder::append(float value) {
  checked(std::isnan(value) ? cells_->AppendNull()
                            : static_cast<arrow::FloatBuilder&>(*cells_).Append(value));
}

void ColumnBuilder::append_integer(std::int64_t value) {
  checked(type_ == ColumnType::boolean ? static_cast<arrow::BooleanBuilder&>(*cells_).Append(value != 0)
                                       : static_cast<arrow::Int64Builder&>(*cells_).Append(value));
}

ColumnBuilder& TableBuilder::add_empty(std::string_view name, ColumnType type) {
  std::string candidate(name);
  for (int copy = 2; std::ranges::count(columns_, candidate, &ColumnBuilder::name_) > 0; ++copy) {
    candidate = fmt::format("{}_{}", name, copy);
  }
  return columns_.emplace_back(std::move(candidate), type);
}

Table TableBuilder::finish(std::vector<std::string> notes) {
  arrow::FieldVector fields;
  arrow::ArrayVector arrays;
  for (ColumnBuilder& column : columns_) {
    fields.push_back(arrow::field(column.name_, column.cells_->type()));
    arrays.push_back(checked(column.cells_->Finish()));
  }
  auto table = arrow::Table::Make(arrow::schema(fields), arrays);
  checked(table->Validate());
  return {std::move(table), std::move(notes)};
}

}  // namespace connote
