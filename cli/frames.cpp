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
  command.choice("--date-order", corpus.read.date_order, {"auto", "day-first", "month-first"},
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

}  // namespace

void add_frames(Command& program) {
  Command frames = program.subcommand("frames", "Fit or measure the heads that score verbs");
  add_train(frames);
}

}  // namespace connote::cli
