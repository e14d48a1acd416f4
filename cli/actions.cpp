#include "connote/actions.h"

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {
namespace {

constexpr std::size_t kRowsOnTerminal = 25;

}  // namespace

void add_actions(Command& program) {
  Command command =
      program.subcommand("actions", "Find who does what, and to whom, by gender or another attribute",
                         {"connote actions study", "connote actions study --table conduct",
                          "connote actions study --role patient --verb kiss --verb stare",
                          "connote actions study --method paper --table models"});
  auto& folder = add_study_argument(command);
  auto& options = command.hold<ActionsOptions>();
  command.choice("--table", options.table, {"verbs", "presence", "conduct", "counts", "models"},
                 "Rates of verbs; shares of cast, lines and events; shares as agent; counts to refit; or the "
                 "paper's model comparisons");
  command.choice("--method", options.method, {kMethodNames.begin(), kMethodNames.end()},
                 "paper is Martinez et al.'s Poisson mixed models and pooled tests");
  command.option("--by", options.by, "gender, or a column of people.csv").value_name("COLUMN");
  command.option("--group", options.groups, "A value of that column to compare; give two or more")
      .value_name("VALUE");
  command.choice("--role", options.role, {kActionRoleNames.begin(), kActionRoleNames.end()},
                 "Only agents, patients, pairs of agent and patient, or pairs within one group");
  command
      .option("--control", options.controls,
              "Compare within works that agree in this column, or none. By default within each work, which "
              "controls for genre and year")
      .value_name("COLUMN");
  command.option("--min-count", options.min_count, "Leave out verbs with fewer events (1, or 10 for paper)");
  command.option("--verb", options.verbs, "Show only this verb").value_name("LEMMA");
  command.option("--top", options.top, "Show only so many verbs' rows (25 on a terminal); 0 shows all");
  command.option("--shuffle", options.shuffle, "Deal the groups out at random, to see what chance gives")
      .value_name("SEED");
  add_weight(command, options.weight);
  add_filters(command, options.filters);
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] {
    if (!options.top && goes_to_terminal(output.path)) options.top = kRowsOnTerminal;
    if (options.top == 0) options.top.reset();
    print(actions(open_study(folder), options), output, plot);
  });
}

}  // namespace connote::cli
