#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "glmm/formula/factor.h"
#include "glmm/formula/formula.h"

namespace connote {

// A table of text. An empty cell, NA and NaN are missing.
struct ModelData {
  std::string source;  // For messages, as are the rows' numbers.
  std::vector<std::string> columns;
  std::vector<std::size_t> row_numbers;
  std::function<std::string_view(std::size_t row, std::size_t column)> cell;
  std::function<std::optional<double>(std::string_view cell)> parse_number;
};

using Numbers = std::vector<double>;
using Variable = std::variant<Numbers, Factor>;

// The rows of a table that a formula can use, and the values of its expressions in them.
// Every mistake in either throws InputError.
class ModelFrame {
 public:
  ModelFrame(const ModelData& data, const Formula& formula);

  std::size_t size() const { return rows_.size(); }
  const std::vector<std::string>& notes() const { return notes_; }  // On the rows left out.

  Numbers counts() const;
  Numbers offsets() const;
  Variable variable(const Expression& expression) const;
  Factor factor(const Expression& expression) const;
  // The cells of a column, with missing ones empty.
  std::vector<std::string_view> labels(const Expression& name) const;

 private:
  std::size_t column(const Expression& name) const;
  void drop_missing(const Expression& expression);
  void drop_unexposed();
  void drop(const std::function<bool(std::size_t at)>& unwanted, std::string_view reason);
  bool is_numeric(const Expression& name) const;
  Numbers numbers(const Expression& expression) const;
  Numbers column_numbers(const Expression& name) const;
  Numbers call(const Expression& function) const;
  void require(const Numbers& values, const Expression& expression, bool (*valid)(double),
               std::string_view rule) const;

  const ModelData& data_;
  const Formula& formula_;
  std::vector<std::size_t> rows_;
  std::vector<std::string> notes_;
};

}  // namespace connote
