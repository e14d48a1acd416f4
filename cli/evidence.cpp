#include "connote/evidence.h"

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_evidence(Command& program) {
  Command command = program.subcommand("evidence", "List the sentences behind a score",
                                       {"connote evidence study 'Ann Lee' --dimension power --top 10",
                                        "connote evidence study 'Ann Lee' --toward 'Bo Day'"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<EvidenceOptions>();
  add_question(command, options);
  command.option("--word", options.word, "Only this verb or descriptor, in its dictionary form")
      .value_name("WORD");
  command.option("--toward", options.toward, "Only what they do to this person").value_name("NAME");
  command.option("--top", options.top, "Only the N rows that weigh most in each score").value_name("N");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(evidence(open_study(study), options), output, plot); });
}

}  // namespace connote::cli
