#include "connote/actions.h"

#include "actions/tables.h"
#include "connote/error.h"

namespace connote {
namespace {

constexpr std::array<std::string_view, 5> kTableNames = {"verbs", "presence", "conduct", "counts", "models"};

Table answer(const ActionSample& sample, const ActionsOptions& options) {
  if (options.table == ActionsTable::presence) return presence_table(sample, options.method);
  if (options.table == ActionsTable::conduct) return conduct_table(sample, options.method);
  if (options.table == ActionsTable::counts) return counts_table(sample, options);
  if (options.table == ActionsTable::models) return models_table(sample, options);
  return options.method == Method::paper ? interactions_table(sample, options) : rates_table(sample, options);
}

}  // namespace

Table actions(const Study& study, const ActionsOptions& options) {
  if (options.table == ActionsTable::models && options.method != Method::paper) {
    throw InputError("Only the paper's method has models to compare. Add ⟨method paper⟩.");
  }
  if (options.method == Method::paper && !options.controls.empty()) {
    throw InputError("The paper's method controls for the columns genre and year. Leave out ⟨control⟩.");
  }
  const ActionSample sample = read_action_sample(study.corpus(), options);
  Table table = answer(sample, options);
  table.question = "actions " + std::string(kTableNames[index_of(options.table)]);
  table.notes.insert(table.notes.begin(), sample.notes.begin(), sample.notes.end());
  return table;
}

}  // namespace connote
