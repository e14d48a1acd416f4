#include "connote/glmm.h"

#include <algorithm>

#include "glmm/formula/diagnosis.h"
#include "read/table.h"
#include "table/builder.h"
#include "text/unicode.h"

namespace connote {
namespace {

struct Row {
  std::string_view kind;
  std::string_view term;
  double estimate = 0;
  std::optional<double> std_error;
};

// Beside decimal commas, "1.200" may well be a thousand and more.
std::optional<double> parse_beside_decimal_commas(std::string_view cell) {
  const bool grouped = cell.size() > 4 && cell[cell.size() - 4] == '.' && !cell.starts_with('0');
  return grouped ? std::nullopt : parse_number(cell);
}

Design read_design(const GlmmOptions& options) {
  TextTable table = read_table(options.table);
  // A letter and its accent may be one character or two, and a level is the same either way.
  for (TextTable::Row& row : table.rows) {
    for (std::string& cell : row.cells) cell = composed(std::move(cell));
  }
  ModelData data{.source = table.source,
                 .columns = table.header,
                 .cell = [&](std::size_t row, std::size_t column) -> std::string_view {
                   return table.rows[row].cells[column];
                 },
                 .parse_number = has_decimal_commas(table) ? parse_beside_decimal_commas : parse_number};
  for (const TextTable::Row& row : table.rows) data.row_numbers.push_back(row.number);
  return make_design(data, options.formula);
}

}  // namespace

Table glmm(const GlmmOptions& options) {
  const Design design = read_design(options);
  const PoissonFit fit = fit_poisson_model(design.model, options.on_step);

  std::vector<Row> rows;
  for (std::size_t column = 0; column < fit.fixed.size(); ++column) {
    const Coefficient& coefficient = fit.fixed[column];
    if (coefficient.state == CoefficientState::aliased) continue;
    rows.push_back({"fixed", design.fixed_names[column], coefficient.estimate, coefficient.std_error});
  }
  for (std::size_t term = 0; term < fit.standard_deviations.size(); ++term) {
    rows.push_back({"sd", design.random_names[term], fit.standard_deviations[term]});
  }
  rows.push_back({"fit", "log_likelihood", fit.log_likelihood});

  std::vector<std::string> notes = design.notes;
  for (std::string& note : diagnose(design, fit)) notes.push_back(std::move(note));
  TableBuilder table;
  table.add("kind", rows, &Row::kind)
      .add("term", rows, &Row::term)
      .add("estimate", rows, &Row::estimate)
      .add("std_error", rows, &Row::std_error);
  return answering("glmm", table.finish(std::move(notes)));
}

}  // namespace connote
