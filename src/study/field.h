#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string_view>

#include "table/builder.h"
#include "table/cells.h"

namespace connote {

// One column of a table whose rows are `Row`. Writing, reading and the data dictionary all follow from it.
template <typename Row>
struct Field {
  std::string_view name;
  std::string_view meaning;
  ColumnType type = ColumnType::text;
  void (*write)(const Row&, ColumnBuilder&) = nullptr;
  void (*read)(const Cell&, Row&) = nullptr;
  // The column that holds it in a study of the first format. Empty if none does.
  std::string_view first_name = name;

  Field added(std::string_view stand_in = "") const {
    Field field = *this;
    field.first_name = stand_in;
    return field;
  }
};

// An enum is stored by name. The names are those that an overload of `labels` gives.
template <typename Enum>
  requires std::is_enum_v<Enum>
std::string_view label(Enum value) {
  return labels(value)[static_cast<std::size_t>(value)];
}

template <typename Value>
auto stored_value(const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    return label(value);
  } else if constexpr (kIsOptional<Value>) {
    return value ? std::optional(stored_value(*value)) : std::nullopt;
  } else {
    return value;
  }
}

template <typename Value>
void read_value(const Cell& cell, Value& value) {
  if constexpr (kIsOptional<Value>) {
    if (!std::holds_alternative<std::monostate>(cell)) read_value(cell, value.emplace());
  } else if constexpr (std::is_enum_v<Value>) {
    const auto names = labels(value);
    const auto found = std::ranges::find(names, std::get<std::string_view>(cell));
    if (found == names.end()) throw std::runtime_error("It holds an unknown label.");
    value = static_cast<Value>(found - names.begin());
  } else if constexpr (std::same_as<Value, Bytes>) {
    value = {std::get<std::string_view>(cell)};
  } else if constexpr (std::same_as<Value, std::uint32_t>) {
    value = static_cast<Value>(std::get<std::int64_t>(cell));
  } else {
    value = std::get<Value>(cell);
  }
}

template <typename Row, typename Value>
Row row_of_member(Value Row::*);

// The column that stores a member of a row.
template <auto member, typename Row = decltype(row_of_member(member))>
Field<Row> field(std::string_view name, std::string_view meaning) {
  return {name, meaning, column_type<decltype(stored_value(Row{}.*member))>(),
          [](const Row& row, ColumnBuilder& column) { column.append(stored_value(row.*member)); },
          [](const Cell& cell, Row& row) { read_value(cell, row.*member); }};
}

template <typename Row, typename Rows>
void add_column(TableBuilder& table, const Field<Row>& field, const Rows& rows) {
  ColumnBuilder& column = table.add_empty(field.name, field.type);
  for (const Row& row : rows) field.write(row, column);
}

}  // namespace connote
