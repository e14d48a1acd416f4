#include "connote/frames.h"

#include "commands.h"
#include "input.h"
#include "output.h"
#include "progress_bar.h"

namespace connote::cli {
namespace {

void add_corpus_options(Command& command, FrameCorpus& corpus) {
  command
      .option("--corpus", corpus.inputs, "Text that uses the rated words: a file or folder. May be repeated")
      .required()
      .value_name("INPUT");
  command.option("--text-column", corpus.read.text_column, "The corpus's column that holds the text")
      .value_name("NAME");
  command.option("--id-column", corpus.read.id_column, "The corpus's column that holds the id")
      .value_name("NAME");
  command.choice("--date-order", corpus.read.date_order, {kDateOrderNames.begin(), kDateOrderNames.end()},
                 "How to read 01/02/2024");
  command.option("--model", corpus.model, "Another model's folder").value_name("DIR");
}

template <typename Options>
Table with_progress(Table (*run)(const Options&), Options options) {
  ProgressBar bar;
  options.corpus.on_progress = [&](const Progress& progress) { bar.show(progress); };
  return run(options);
}

void add_train(Command& frames) {
  Command command =
      frames.subcommand("train", "Fit the heads to your corpus and lexicons, as a new model folder",
                        {"connote frames train --corpus articles.csv --lexicon verbs.csv -o my-model"});
  auto& options = command.hold<TrainFramesOptions>();
  add_corpus_options(command, options.corpus);
  command
      .option("--lexicon,--rashkin,--sap", options.lexicons,
              "Verbs rated for power, agency, sentiment_agent or sentiment_theme. May be repeated")
      .value_name("FILE");
  command.option("--norms", options.norms, "Words rated for valence, arousal and dominance")
      .value_name("FILE");
  command.option("-o,--output", options.output, "The new model's folder").required().value_name("DIR");
  command.run([&] { print(with_progress(train_frames, options), {}); });
}

void add_evaluate(Command& frames) {
  Command command = frames.subcommand(
      "evaluate", "Measure the method on held-out verbs, as Field et al. do",
      {"connote frames evaluate --corpus articles.csv --rashkin rashkin/ --sap agency_power.csv"});
  auto& options = command.hold<EvaluateFramesOptions>();
  add_corpus_options(command, options.corpus);
  command.option("--rashkin", options.rashkin, "Rashkin et al.'s train, dev and test files")
      .value_name("FOLDER");
  command.option("--sap", options.sap, "Sap et al.'s lexicon of power and agency").value_name("FILE");
  command.option("--ratings", options.ratings, "Ratings of verbs in sentences, for Table 3")
      .value_name("FILE");
  command.option("--rankings", options.rankings, "Ratings of the power of entities, for Table 4")
      .value_name("FILE");
  command.option("--study", options.study, "The study of the documents behind ⟨rankings⟩")
      .value_name("STUDY");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(with_progress(evaluate_frames, options), output, plot); });
}

}  // namespace

void add_frames(Command& program) {
  Command frames = program.subcommand("frames", "Fit or measure the heads that score verbs");
  add_train(frames);
  add_evaluate(frames);
}

}  // namespace connote::cli
