#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "actions/models.h"
#include "actions/tables.h"
#include "glmm/formula/design.h"
#include "stats/distributions.h"
#include "stats/multiple_testing.h"
#include "table/builder.h"
#include "text/wording.h"

namespace connote {
namespace {

constexpr double kAlpha = 0.05;
constexpr std::array<std::string_view, 4> kStudyOfRole = {"1", "2", "3", "same"};
constexpr std::string_view kStudyOfYears = "4";

struct PaperStudy {
  std::string_view name;
  ActionRole role{};
  std::vector<std::string> groups;
  ActionStudy models;
};

class StudyPlanner {
 public:
  StudyPlanner(const ActionSample& sample, const ActionsOptions& options, std::vector<std::string>& notes)
      : sample_(sample), min_count_(min_count_asked(options)), notes_(notes), films_(sample.works.size()) {
    read_genres();
    for (const ActionRole role : roles_asked(sample, options)) {
      add(kStudyOfRole[index_of(role)], role, sample.counts(role), films_);
      if (role == ActionRole::pair) add_study_of_years();
    }
    notes.push_back(fmt::format(
        "Each study has the verbs with at least {} in it. As in the paper, every event counts as "
        "independent, so "
        "the habits of one work or character can look significant. The default method allows for them.",
        counted(min_count_, "event")));
  }

  std::vector<PaperStudy> studies() && { return std::move(studies_); }

 private:
  void read_genres() {
    if (sample_.genre_column().empty()) {
      notes_.emplace_back("The works have no column named genre, so the models have no term for it.");
      return;
    }
    const std::vector<std::string> lists = sample_.work_values(sample_.genre_column());
    for (std::size_t work = 0; work < lists.size(); ++work) {
      for (const std::string_view genre : split_members(lists[work])) films_[work].genres.emplace_back(genre);
    }
  }

  void add_study_of_years() {
    std::vector<FilmControls> films = films_;
    std::vector<bool> dated(films.size());
    const std::vector<std::string> years = sample_.work_values("year");
    for (std::size_t work = 0; work < films.size(); ++work) {
      int year = 0;
      dated[work] = std::from_chars(years[work].data(), years[work].data() + years[work].size(), year).ec ==
                    std::errc();
      films[work].year = year;
      films[work].included = dated[work];
    }
    const auto undated = static_cast<std::size_t>(std::ranges::count(dated, false));
    if (undated == films.size()) {
      notes_.emplace_back("There is no study 4, as the works have no year or date.");
      return;
    }
    if (undated > 0)
      notes_.push_back(fmt::format("Study 4 leaves out {} without a year.", counted(undated, "work")));
    add(kStudyOfYears, ActionRole::pair, sample_.counts(ActionRole::pair, dated), films);
  }

  void add(std::string_view name, ActionRole role, const ActionCounts& counts,
           std::span<const FilmControls> films) {
    ActionStudy models(counts, counts.verbs_with(min_count_), films);
    if (!models.can_be_fitted()) {
      notes_.push_back(
          fmt::format("Study {} needs two groups, and two verbs with at least {}, so it is left out.", name,
                      counted(min_count_, "event")));
      return;
    }
    studies_.push_back({name, role, counts.groups(), std::move(models)});
  }

  const ActionSample& sample_;
  std::size_t min_count_;
  std::vector<std::string>& notes_;
  std::vector<FilmControls> films_;
  std::vector<PaperStudy> studies_;
};

PoissonFit fit(const PaperStudy& study, ActionModel model, std::vector<std::string>& notes) {
  PoissonFit result = study.models.fit(model);
  if (!result.converged) {
    notes.push_back(
        fmt::format("The model {} of study {} did not converge, so do not report it. Raise ⟨min-count⟩.",
                    kActionModelNames[index_of(model)], study.name));
  }
  return result;
}

struct ModelRow {
  const PaperStudy* study = nullptr;
  ActionModel model{};
  std::size_t parameters = 0;
  double log_likelihood = 0;
  double aic = 0;
  std::optional<std::string_view> against;
  std::optional<double> chi_squared;
  std::optional<std::size_t> degrees_of_freedom;
  std::optional<double> p;
};

ModelRow tested_against(ModelRow row, const ModelRow& smaller) {
  row.against = kActionModelNames[index_of(smaller.model)];
  row.chi_squared = std::max(0.0, 2 * (row.log_likelihood - smaller.log_likelihood));
  // Fixed verbs leave the verbs' variance nothing to explain. The paper's degrees of freedom still count it.
  const bool drops_variance =
      row.model >= ActionModel::fixed_verbs && smaller.model < ActionModel::fixed_verbs;
  row.degrees_of_freedom = row.parameters + (drops_variance ? 1 : 0) - smaller.parameters;
  row.p = chi_squared_p_value(*row.chi_squared, static_cast<double>(*row.degrees_of_freedom));
  return row;
}

struct InteractionRow : VerbInteraction {
  const PaperStudy* study = nullptr;
  double z = 0;
  double p = 0;
  double p_holm = 0;
};

std::vector<InteractionRow> tested_interactions(const PaperStudy& study, std::vector<std::string>& notes) {
  const PoissonFit overall = fit(study, ActionModel::fixed_verbs, notes);
  std::vector<InteractionRow> rows;
  std::vector<double> p_values;
  for (const VerbInteraction& found :
       study.models.interactions(overall, fit(study, ActionModel::interaction, notes))) {
    const double z = found.coefficient.estimate / found.coefficient.std_error;
    rows.push_back({found, &study, z, p_values.emplace_back(normal_p_value(z))});
  }
  const std::vector<double> adjusted = holm(p_values);
  for (std::size_t at = 0; at < rows.size(); ++at) rows[at].p_holm = adjusted[at];
  notes.push_back(fmt::format(
      "Study {}: {} of {} with Holm's p < {}.", study.name,
      std::ranges::count_if(adjusted, [](double p) { return p < kAlpha; }),
      counted(std::ranges::count_if(adjusted, [](double p) { return !std::isnan(p); }), "test"), kAlpha));
  return rows;
}

template <typename Row>
TableBuilder study_columns(const std::vector<Row>& rows) {
  TableBuilder table;
  table.add("study", rows, [](const Row& row) { return row.study->name; })
      .add("role", rows, [](const Row& row) { return kActionRoleNames[index_of(row.study->role)]; });
  return table;
}

}  // namespace

Table models_table(const ActionSample& sample, const ActionsOptions& options) {
  std::vector<std::string> notes;
  const std::vector<PaperStudy> studies = StudyPlanner(sample, options, notes).studies();
  std::vector<ModelRow> rows;
  for (const PaperStudy& study : studies) {
    const auto fitted = [&](ActionModel model) {
      const PoissonFit result = fit(study, model, notes);
      return ModelRow{&study, model, result.parameters, result.log_likelihood, result.aic()};
    };
    const ModelRow null = fitted(ActionModel::null);
    const ModelRow no_interaction = fitted(ActionModel::no_interaction);
    const ModelRow fixed_verbs = fitted(ActionModel::fixed_verbs);
    const ModelRow interaction = fitted(ActionModel::interaction);
    rows.insert(rows.end(),
                {null, tested_against(no_interaction, null), tested_against(interaction, no_interaction),
                 fixed_verbs, tested_against(interaction, fixed_verbs)});
  }
  notes.emplace_back(
      "The paper tests interaction against no_interaction, which also rewards giving each verb its own rate. "
      "The test against fixed_verbs is of the interaction alone.");
  return study_columns(rows)
      .add("model", rows, [](const ModelRow& row) { return kActionModelNames[index_of(row.model)]; })
      .add("parameters", rows, &ModelRow::parameters)
      .add("log_likelihood", rows, &ModelRow::log_likelihood)
      .add("aic", rows, &ModelRow::aic)
      .add("against", rows, &ModelRow::against)
      .add("chi_squared", rows, &ModelRow::chi_squared)
      .add("df", rows, &ModelRow::degrees_of_freedom)
      .add("p", rows, &ModelRow::p)
      .finish(std::move(notes));
}

Table interactions_table(const ActionSample& sample, const ActionsOptions& options) {
  using Row = InteractionRow;
  std::vector<std::string> notes;
  const std::vector<PaperStudy> studies = StudyPlanner(sample, options, notes).studies();
  std::vector<Row> rows;
  for (const PaperStudy& study : studies)
    std::ranges::move(tested_interactions(study, notes), std::back_inserter(rows));
  std::ranges::stable_sort(rows, std::greater(),
                           [](const Row& row) { return std::isnan(row.z) ? -1 : std::abs(row.z); });
  keep_shown(rows, sample, options, notes);
  return study_columns(rows)
      .add("verb", rows, [&](const Row& row) { return sample.verbs[row.verb]; })
      .add("group", rows, [](const Row& row) { return row.study->groups[row.group]; })
      .add("versus", rows, [](const Row& row) { return row.study->groups[row.reference]; })
      .add("count", rows, [](const Row& row) { return std::llround(row.count); })
      .add("versus_count", rows, [](const Row& row) { return std::llround(row.reference_count); })
      .add("estimate", rows, [](const Row& row) { return row.coefficient.estimate; })
      .add("std_error", rows, [](const Row& row) { return row.coefficient.std_error; })
      .add("z", rows, &Row::z)
      .add("p", rows, &Row::p)
      .add("p_holm", rows, &Row::p_holm)
      .add("no_test", rows,
           [](const Row& row) {
             return std::isnan(row.z)
                        ? std::optional<std::string_view>("a count of zero has no finite estimate")
                        : std::nullopt;
           })
      .finish(std::move(notes));
}

}  // namespace connote
