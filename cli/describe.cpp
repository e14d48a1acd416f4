#include "connote/describe.h"

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_describe(Command& program) {
  Command command = program.subcommand(
      "describe", "List the words that describe people",
      {"connote describe study 'Ann Lee'", "connote describe study --group gender --words 20"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<DescribeOptions>();
  add_subjects(command, options.subjects);
  add_filters(command, options.filters);
  add_top(command, options.top);
  command.option("--words", options.words, "How many words for each; 0 gives all").value_name("N");
  command
      .option("--relation", options.relations,
              "Any of modifier, apposition, predicate, possession and complement, or all. By default all but "
              "possession")
      .value_name("NAME")
      .comma_separated();
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(describe(open_study(study), options), output, plot); });
}

}  // namespace connote::cli
