#include "connote/compare.h"

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_compare(Command& program) {
  Command command =
      program.subcommand("compare", "Set people, groups, outlets or periods side by side",
                         {"connote compare study 'Ann Lee' 'Bo Day' --by outlet",
                          "connote compare study --group gender female male --control outlet,year",
                          "connote compare study 'Ann Lee' --split 2018-01-13"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<CompareOptions>();
  add_question(command, options);
  add_by(command, options.by, "Compare within each value of these columns or, for one subject, between them");
  command
      .option("--control", options.controls, "Adjust each difference for these columns, such as party,outlet")
      .value_name("COLUMN")
      .comma_separated();
  command.option("--split", options.split, "Compare from this day on with before it").value_name("DATE");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(compare(open_study(study), options), output, plot); });
}

}  // namespace connote::cli
