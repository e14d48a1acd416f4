#include "connote/names.h"

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_names(Command& program) {
  Command command = program.subcommand(
      "names", "Check who is who",
      {"connote names study", "connote names study 'Ann Lee'", "connote names study --table doubts"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<NamesOptions>();
  command.option("NAME", options.names, "People by name or entity_id");
  command.choice("--table", options.table, {"forms", "doubts"},
                 "Each person's names, or doubtful merges and splits with the rows that mend them");
  command.option("--top", options.top, "Take the N most mentioned people, or weightiest doubts; 0 takes all")
      .value_name("N");
  add_type(command, options.type);
  add_filters(command, options.filters);
  auto& output = add_output_options(command);
  command.run([&] { print(names(open_study(study), options), output); });
}

}  // namespace connote::cli
