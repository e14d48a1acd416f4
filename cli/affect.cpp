#include "connote/affect.h"

#include "commands.h"
#include "output.h"
#include "progress_bar.h"
#include "texts.h"

namespace connote::cli {
namespace {

void add_table_options(Command& command, AffectTraining& options) {
  command.option("TABLE", options.table, "Texts and their labels: CSV, TSV, JSON Lines, Parquet or xlsx")
      .required();
  command
      .option("--label,--label-column", options.labels,
              "The column of labels or numbers, or a column for each label or scale")
      .value_name("NAME")
      .comma_separated();
  command.option("--text-column", options.text_column, "The column that holds the text").value_name("NAME");
  command.flag("--no-header", options.no_header,
               "The first row is data, and the columns are column_1 and so on");
  command.choice("--task", options.task, {kAffectTaskNames.begin(), kAffectTaskNames.end()},
                 "By default it follows the cells");
  command
      .option(
          "--group", options.group,
          "Keep rows with the same value in one fold. By default an author or document column, unless `none`")
      .value_name("NAME");
}

void add_learning_options(Command& command, AffectTraining& options) {
  command.option("--features", options.features, "Of words, characters, encoder and lexicons. By default all")
      .value_name("KIND")
      .comma_separated();
  command
      .option("-l,--lexicon", options.lexicons,
              "A lexicon whose categories are features too. May be repeated")
      .value_name("FILE");
  command.option("--ngrams", options.ngrams, "The most words in an n-gram").value_name("N");
  command.option("--min-count", options.min_count, "Prune the n-grams that fewer texts have").value_name("N");
  command
      .option("--max-ngrams", options.max_ngrams,
              "Keep at most this many n-grams of words, and of characters")
      .value_name("N");
  command.choice("--prune", options.prune, {kPruningNames.begin(), kPruningNames.end()},
                 "Which n-grams ⟨max-ngrams⟩ keeps");
  command.choice("--goal", options.goal, {kAffectGoalNames.begin(), kAffectGoalNames.end()},
                 "macro-f1 favours rare labels, and accuracy gives the likeliest");
  command.option("--seed", options.seed, "Starts the draws that make folds").value_name("N");
  command.option("--model", options.model, "Another encoder's folder").value_name("DIR");
}

void add_train(Command& affect) {
  Command command = affect.subcommand(
      "train", "Learn labels or numbers from a table of texts, and save the model",
      {"connote affect train reviews.csv --label sentiment -o sentiment.affect",
       "connote affect train essays.csv --label openness,extraversion --lexicon liwc.dic -o traits.affect",
       "connote affect train tweets.csv --label stance --prune pmi --max-ngrams 5000 -o stance.affect"});
  auto& options = command.hold<TrainAffectOptions>();
  add_table_options(command, options);
  add_learning_options(command, options);
  command.option("--top", options.top, "How many of each label's heaviest features to show").value_name("N");
  command.option("-o,--output", options.output, "The model's file").required().value_name("FILE");
  auto& plot = add_plot_option(command);
  command.run([&] { print(with_bar(train_affect, options), {}, plot); });
}

void add_predict(Command& affect) {
  Command command = affect.subcommand(
      "predict", "Label files or a study with a trained model",
      {"connote affect predict sentiment.affect new-reviews.csv",
       "connote affect predict emotion.affect study --about 'Ann Lee' --around speech --sentences"});
  auto& options = command.hold<PredictAffectOptions>();
  command.option("TRAINED", options.trained, "The file that `affect train` saved").required();
  add_texts(command, options);
  command.flag("--sentences", options.sentences, "Give a row for each sentence");
  command.option("--model", options.model, "The encoder's folder, if it was trained with another")
      .value_name("DIR");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(with_progress(predict_affect, options, output, plot), output, plot); });
}

void add_evaluate(Command& affect) {
  Command command = affect.subcommand(
      "evaluate", "Cross-validate on a labelled table, or test a trained model on one",
      {"connote affect evaluate reviews.csv --label sentiment --group author",
       "connote affect evaluate test.csv --trained sentiment.affect",
       "connote affect evaluate reviews.csv --label sentiment --predictions -o held-out.csv"});
  auto& options = command.hold<EvaluateAffectOptions>();
  add_table_options(command, options);
  command.option("--trained", options.trained, "Test this model in place of cross-validating")
      .value_name("FILE");
  command.flag("--keep-seen", options.keep_seen, "Also test it on texts that it was trained on");
  command.option("--folds", options.folds, "How many parts are held out in turn").value_name("N");
  command.flag("--predictions", options.predictions,
               "Give each row's held-out prediction in place of the figures");
  add_learning_options(command, options);
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(with_bar(evaluate_affect, options), output, plot); });
}

}  // namespace

void add_affect(Command& program) {
  Command affect =
      program.subcommand("affect", "Learn sentiment, emotion, stance or personality from labelled texts",
                         {"connote affect evaluate reviews.csv --label sentiment",
                          "connote affect train reviews.csv --label sentiment -o sentiment.affect",
                          "connote affect predict sentiment.affect new-reviews.csv"});
  add_train(affect);
  add_predict(affect);
  add_evaluate(affect);
}

}  // namespace connote::cli
