#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "connote/table.h"

namespace arrow {
class ArrayBuilder;
}

namespace connote {

// Binary data, as opposed to text.
struct Bytes {
  std::string_view data;
};

enum class ColumnType { text, bytes, boolean, integer, real, small_real };

template <typename Value>
inline constexpr bool kIsOptional = false;
template <typename Value>
inline constexpr bool kIsOptional<std::optional<Value>> = true;

template <typename Value>
constexpr ColumnType column_type() {
  if constexpr (kIsOptional<Value>) {
    return column_type<typename Value::value_type>();
  } else if constexpr (std::same_as<Value, Bytes>) {
    return ColumnType::bytes;
  } else if constexpr (std::same_as<Value, bool>) {
    return ColumnType::boolean;
  } else if constexpr (std::integral<Value>) {
    return ColumnType::integer;
  } else if constexpr (std::floating_point<Value>) {
    return std::same_as<Value, float> ? ColumnType::small_real : ColumnType::real;
  } else {
    static_assert(std::convertible_to<Value, std::string_view>, "A cell is text, a number or a boolean.");
    return ColumnType::text;
  }
}

// Empty text as a null cell.
inline std::optional<std::string_view> unless_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

// The table, as the answer to that question.
inline Table answering(std::string question, Table table) {
  table.question = std::move(question);
  return table;
}

// What `cell` gives for each row.
template <std::ranges::input_range Rows, typename Cell>
auto column_of(const Rows& rows, Cell cell) {
  std::vector<std::remove_cvref_t<std::invoke_result_t<Cell&, std::ranges::range_reference_t<const Rows>>>>
      cells;
  cells.reserve(std::ranges::size(rows));
  for (const auto& row : rows) cells.push_back(std::invoke(cell, row));
  return cells;
}

// The cells of one column. An empty optional and a NaN are both null.
class ColumnBuilder {
 public:
  ColumnBuilder(std::string name, ColumnType type);

  void append_null();
  void append(std::string_view value);
  void append(Bytes value) { append(value.data); }
  void append(double value);
  void append(float value);
  template <std::integral Value>
  void append(Value value) {
    append_integer(static_cast<std::int64_t>(value));
  }
  template <typename Value>
  void append(const std::optional<Value>& value) {
    value ? append(*value) : append_null();
  }

 private:
  friend class TableBuilder;
  void append_integer(std::int64_t value);

  std::string name_;
  ColumnType type_;
  std::shared_ptr<arrow::ArrayBuilder> cells_;
};

// Builds an Arrow table a column at a time, without Arrow's headers:
//
//   TableBuilder().add("verb", rows, &Row::verb).add("rate", rows, [](const Row& row) { … }).finish()
class TableBuilder {
 public:
  // Adds a column with a cell for each row. Its type is that which `cell` returns. A name that is taken, as
  // one of the user's may be, gets a number: `gender_2`.
  template <std::ranges::input_range Rows, typename Cell = std::identity>
  TableBuilder& add(std::string_view name, const Rows& rows, Cell cell = {}) {
    using Value =
        std::remove_cvref_t<std::invoke_result_t<Cell&, std::ranges::range_reference_t<const Rows>>>;
    ColumnBuilder& column = add_empty(name, column_type<Value>());
    for (const auto& row : rows) column.append(std::invoke(cell, row));
    return *this;
  }

  // Adds a column for the caller to fill before adding another.
  ColumnBuilder& add_empty(std::string_view name, ColumnType type);

  Table finish(std::vector<std::string> notes = {});

 private:
  std::vector<ColumnBuilder> columns_;
};

}  // namespace connote
