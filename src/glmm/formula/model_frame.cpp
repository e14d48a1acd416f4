#include "glmm/formula/model_frame.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "connote/error.h"

namespace connote {
namespace {

using Kind = Expression::Kind;

// No exposure has a logarithm beyond this, so the offset is the exposure itself.
constexpr double kMaxOffset = 100;
constexpr double kMaxCount = 1e12;

bool is_missing(std::string_view cell) {
  return cell.empty() || cell == "NA" || cell == "NaN" || cell == "nan";
}

bool is_factor_call(const Expression& expression) {
  return (expression.is_call("factor") || expression.is_call("as.factor")) &&
         expression.arguments.size() == 1;
}

double apply(char symbol, double left, double right) {
  if (symbol == '+') return left + right;
  if (symbol == '-') return left - right;
  if (symbol == '*') return left * right;
  return symbol == '/' ? left / right : std::pow(left, right);
}

// By the mean and deviation of `all`.
void standardise(Numbers& values, Numbers all) {
  std::erase_if(all, [](double value) { return !std::isfinite(value); });
  const auto size = static_cast<double>(all.size());
  const double mean = std::accumulate(all.begin(), all.end(), 0.0) / size;
  for (double& value : all) value -= mean;
  const double deviation =
      std::sqrt(std::inner_product(all.begin(), all.end(), all.begin(), 0.0) / (size - 1));
  for (double& value : values) value = (value - mean) / deviation;
}

}  // namespace

ModelFrame::ModelFrame(const ModelData& data, const Formula& formula)
    : data_(data), formula_(formula), rows_(data.row_numbers.size()) {
  std::iota(rows_.begin(), rows_.end(), 0);
  if (rows_.empty()) throw InputError(fmt::format("{} has no rows", data.source));
  drop_missing(formula.response);
  for (const Expression& variable : formula.variables) drop_missing(variable);
  for (const Expression& offset : formula.offsets) drop_missing(offset);
  for (const std::vector<Expression>& grouping : formula.random) {
    for (const Expression& groups : grouping) {
      // A row may be a member of nothing.
      if (!groups.is_call("mm")) drop_missing(groups);
    }
  }
  drop_unexposed();
}

std::size_t ModelFrame::column(const Expression& name) const {
  const auto begin = data_.columns.begin();
  auto found = std::ranges::find(data_.columns, name.head);
  if (found == data_.columns.end()) {
    found = std::ranges::find(data_.columns, ascii_lower_case(name.head), ascii_lower_case);
  }
  if (name.kind != Kind::name || found == data_.columns.end()) {
    throw InputError(fmt::format("{} has no column '{}'. Its columns are: {}", data_.source, name.text,
                                 fmt::join(data_.columns, ", ")));
  }
  return found - begin;
}

void ModelFrame::drop(const std::function<bool(std::size_t)>& unwanted, std::string_view reason) {
  std::vector<std::size_t> kept;
  std::vector<std::size_t> dropped;
  for (std::size_t at = 0; at < size(); ++at) (unwanted(at) ? dropped : kept).push_back(rows_[at]);
  if (dropped.empty()) return;
  if (kept.empty()) throw InputError(fmt::format("{} has only rows {}", data_.source, reason));
  notes_.push_back(fmt::format("Left out {} of {} rows {}, starting with row {}.", dropped.size(),
                               data_.row_numbers.size(), reason, data_.row_numbers[dropped[0]]));
  rows_ = std::move(kept);
}

void ModelFrame::drop_missing(const Expression& expression) {
  if (expression.kind == Kind::name) {
    const std::size_t index = column(expression);
    drop([&](std::size_t at) { return is_missing(data_.cell(rows_[at], index)); },
         fmt::format("with no value for '{}'", expression.head));
  }
  for (const Expression& argument : expression.arguments) drop_missing(argument);
}

// Such a row is certain under every model, so it says nothing.
void ModelFrame::drop_unexposed() {
  for (const Expression& offset : formula_.offsets) {
    const Numbers values = numbers(offset);
    const Numbers observed = counts();
    drop([&](std::size_t at) { return values[at] == -INFINITY && observed[at] == 0; },
         "whose exposure and count are both zero");
  }
}

void ModelFrame::require(const Numbers& values, const Expression& expression, bool (*valid)(double),
                         std::string_view rule) const {
  const auto wrong = std::ranges::find_if_not(values, valid);
  if (wrong == values.end()) return;
  throw InputError(fmt::format("{}, row {}: {} is {}. {}", data_.source,
                               data_.row_numbers[rows_[wrong - values.begin()]], expression.text, *wrong,
                               rule));
}

Numbers ModelFrame::counts() const {
  Numbers values = numbers(formula_.response);
  require(
      values, formula_.response,
      [](double count) { return count >= 0 && count <= kMaxCount && count == std::floor(count); },
      "A count is a whole number from 0 to 10^12. To model a rate, give the count and "
      "offset(log(exposure))");
  return values;
}

Numbers ModelFrame::offsets() const {
  Numbers sum(size());
  for (const Expression& offset : formula_.offsets) {
    const Numbers values = numbers(offset);
    require(
        values, offset, [](double value) { return std::abs(value) <= kMaxOffset; },
        "An offset is the logarithm of a positive exposure, as in offset(log(exposure))");
    std::ranges::transform(sum, values, sum.begin(), std::plus());
  }
  return sum;
}

std::vector<std::string_view> ModelFrame::labels(const Expression& name) const {
  const std::size_t index = column(name);
  std::vector<std::string_view> cells;
  cells.reserve(size());
  for (const std::size_t row : rows_) {
    const std::string_view cell = data_.cell(row, index);
    cells.push_back(is_missing(cell) ? "" : cell);
  }
  return cells;
}

Factor ModelFrame::factor(const Expression& expression) const {
  if (is_factor_call(expression)) return make_factor(labels(expression.arguments[0]));
  Factor factor = make_factor(labels(expression));
  if (const auto twin = std::ranges::adjacent_find(factor.levels, {}, ascii_lower_case);
      twin != factor.levels.end()) {
    throw InputError(fmt::format(
        "{}: column '{}' has both '{}' and '{}'. Spell them alike, or write factor({}) to keep them apart",
        data_.source, expression.head, twin[0], twin[1], expression.text));
  }
  return factor;
}

// A column that is mostly numbers is meant as numbers, and its other cells are then reported.
bool ModelFrame::is_numeric(const Expression& name) const {
  const auto numeric = std::ranges::count_if(labels(name), [&](std::string_view cell) {
    return cell.find_first_not_of("0123456789,.") == std::string_view::npos || data_.parse_number(cell);
  });
  return 2 * numeric > std::ssize(rows_);
}

Variable ModelFrame::variable(const Expression& expression) const {
  if (is_factor_call(expression) || (expression.kind == Kind::name && !is_numeric(expression))) {
    return factor(expression);
  }
  Numbers values = numbers(expression);
  require(
      values, expression, [](double value) { return std::isfinite(value); }, "It must be a finite number");
  return values;
}

Numbers ModelFrame::column_numbers(const Expression& name) const {
  Numbers values;
  values.reserve(size());
  for (const std::string_view cell : labels(name)) {
    const std::optional<double> value = data_.parse_number(cell);
    if (!value) {
      throw InputError(
          fmt::format("{}, row {}: '{}' in column '{}' is not plainly a number. Write it without a thousands "
                      "separator, or "
                      "leave the cell empty if it is missing. For a column of categories write factor({})",
                      data_.source, data_.row_numbers[rows_[values.size()]], cell, name.head, name.text));
    }
    values.push_back(*value);
  }
  return values;
}

Numbers ModelFrame::call(const Expression& function) const {
  static const std::map<std::string_view, double (*)(double)> kFunctions = {
      {"I", [](double x) { return x; }},
      {"abs", [](double x) { return std::abs(x); }},
      {"exp", [](double x) { return std::exp(x); }},
      {"log", [](double x) { return std::log(x); }},
      {"log10", [](double x) { return std::log10(x); }},
      {"log1p", [](double x) { return std::log1p(x); }},
      {"log2", [](double x) { return std::log2(x); }},
      {"scale", [](double x) { return x; }},
      {"sqrt", [](double x) { return std::sqrt(x); }}};
  const auto found = kFunctions.find(function.head);
  if (found == kFunctions.end() || function.arguments.size() != 1) {
    throw InputError(
        fmt::format("'{}' cannot be computed. A formula has factor, I, abs, exp, log, log10, log1p, log2, "
                    "scale and sqrt, "
                    "each of one argument. Add anything else to the table as a column",
                    function.text));
  }
  Numbers values = numbers(function.arguments[0]);
  std::ranges::transform(values, values.begin(), found->second);
  if (function.head != "scale") return values;
  // As in R, the scale is that of every row with a value, also one that is left out for another column.
  ModelFrame whole = *this;
  whole.rows_.resize(data_.row_numbers.size());
  std::iota(whole.rows_.begin(), whole.rows_.end(), 0);
  whole.drop_missing(function.arguments[0]);
  standardise(values, whole.numbers(function.arguments[0]));
  return values;
}

Numbers ModelFrame::numbers(const Expression& expression) const {
  if (expression.kind == Kind::name) return column_numbers(expression);
  if (expression.kind == Kind::call) return call(expression);
  if (expression.is_operation("(")) return numbers(expression.arguments[0]);
  if (expression.kind == Kind::number) {
    if (const std::optional<double> value = data_.parse_number(expression.head))
      return Numbers(size(), *value);
  } else if (std::string_view("+-*/^").find(expression.head) != std::string_view::npos) {
    Numbers values = expression.arguments.size() == 2 ? numbers(expression.arguments[0]) : Numbers(size());
    std::ranges::transform(values, numbers(expression.arguments.back()), values.begin(),
                           [&](double left, double right) { return apply(expression.head[0], left, right); });
    return values;
  }
  throw InputError(fmt::format("'{}' in the formula is neither a number nor arithmetic", expression.text));
}

}  // namespace connote
