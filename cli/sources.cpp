#include "connote/sources.h"

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_sources(Command& program) {
  Command command =
      program.subcommand("sources", "Audit who is quoted or paraphrased",
                         {"connote sources study --by outlet,year", "connote sources study --table people",
                          "connote sources study --group naming"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<SourcesOptions>();
  command.choice("--table", options.table, {"shares", "people"},
                 "Each group's share of the sources and of their words, or the top sources with their roles");
  add_by(command, options.by, "Split the table by columns, such as outlet,year or work");
  command
      .option("--group", options.group,
              "gender, naming for named against anonymous, or a column of people.csv")
      .value_name("COLUMN");
  command.option("--top", options.top, "How many people for each value of ⟨by⟩; 0 takes all").value_name("N");
  add_filters(command, options.filters);
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(sources(open_study(study), options), output, plot); });
}

}  // namespace connote::cli
