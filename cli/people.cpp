#include "connote/people.h"

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_people(Command& program) {
  Command command = program.subcommand(
      "people", "Rank people or groups, with counts, scores and intervals",
      {"connote people study --sort power --extremes 5", "connote people study --group gender --by outlet",
       "connote people study --dimension first_position,quoted_per_document"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<PeopleOptions>();
  add_question(command, options);
  add_top(command, options.top);
  add_by(command, options.by, "Split each row by columns, such as outlet,year or speaker");
  command.option("--sort", options.sort, "A dimension, or documents, mentions or events")
      .value_name("COLUMN");
  command.flag("--ascending", options.ascending, "Put the lowest first");
  command.option("--extremes", options.extremes, "Keep only the N highest and the N lowest").value_name("N");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(people(open_study(study), options), output, plot); });
}

void add_series(Command& program) {
  Command command = program.subcommand(
      "series", "Follow people over weeks, months, years, chapters or scenes",
      {"connote series study 'Ann Lee' --by month", "connote series novel Elizabeth --by section"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<SeriesOptions>();
  add_question(command, options);
  add_top(command, options.top);
  add_by(command, options.by, "week, month, year, section, or part for tenths of a document");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(series(open_study(study), options), output, plot); });
}

}  // namespace connote::cli
