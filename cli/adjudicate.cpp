#include "connote/adjudicate.h"

#include "commands.h"
#include "output.h"

namespace connote::cli {

void add_adjudicate(Command& lexicon) {
  Command command =
      lexicon.subcommand("adjudicate", "Turn raters' labels into a lexicon, and measure their agreement",
                         {"connote lexicon adjudicate ratings.csv --name valence -o valence.csv",
                          "connote lexicon adjudicate labels.xlsx --columns ann,ben,cy --adjudicator dee",
                          "connote lexicon adjudicate best-worst.csv --agreement"});
  auto& options = command.hold<AdjudicateOptions>();
  auto& agreement = command.hold<bool>();
  command
      .option("TABLE", options.table,
              "A row for each label, for each word, or for each choice of best and worst")
      .required();
  command.choice("--rule", options.rule, {kAdjudicationNames.begin(), kAdjudicationNames.end()},
                 "By default it follows the table");
  command.option("--word-column", options.word_column, "The column that holds the word").value_name("NAME");
  command.option("--rater-column", options.rater_column, "In a long table, the column that says who rated")
      .value_name("NAME");
  command.option("--label-column", options.label_column, "In a long table, the column of labels or ratings")
      .value_name("NAME");
  command
      .option("--columns", options.columns,
              "The raters' columns of a wide table, or those of the words shown for best-worst")
      .value_name("NAME")
      .comma_separated();
  command.option("--adjudicator", options.adjudicator, "The column or rater whose label stands")
      .value_name("NAME");
  command.option("--name", options.name, "What to call the score").value_name("NAME");
  command.option("--min-raters", options.min_raters, "Leave out words with fewer labels").value_name("N");
  command.flag("--agreement", agreement, "Give agreement and split-half reliability in place of the lexicon");
  command.option("--seed", options.seed, "Starts the draws that split the raters").value_name("N");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run(
      [&] { print(agreement ? rater_agreement(options) : adjudicate_lexicon(options), output, plot); });
}

}  // namespace connote::cli
