#include "connote/induce.h"

#include "commands.h"
#include "connote/output_path.h"
#include "output.h"
#include "texts.h"

namespace connote::cli {

void add_induce(Command& lexicon) {
  Command command = lexicon.subcommand(
      "induce", "Grow a lexicon from seed words, over your texts or a file of word vectors",
      {"connote lexicon induce articles.csv --positive good,happy,kind --negative bad,sad,cruel -o mine.csv",
       "connote lexicon induce --vectors glove.txt --seeds seeds.csv --method walk",
       "connote lexicon induce study --group gender --about female --positive strong.txt --negative weak.txt "
       "--name strength"});
  auto& options = command.hold<InduceOptions>();
  command.option("INPUT", options.inputs, "Files, folders, - for standard input, or a study");
  command.option("--positive", options.positive, "Seed words of the positive pole, or a file of them")
      .value_name("WORD")
      .comma_separated();
  command.option("--negative", options.negative, "Seed words of the negative pole, or a file of them")
      .value_name("WORD")
      .comma_separated();
  command.option("--seeds", options.seeds, "A lexicon whose positive and negative words are seeds")
      .value_name("FILE");
  command
      .option("--vectors", options.vectors,
              "A word2vec, GloVe or fastText text file, in place of the encoder")
      .value_name("FILE");
  command.choice("--method", options.method, {kInductionNames.begin(), kInductionNames.end()},
                 "The semantic axis, or random walks on a graph of nearest words");
  command.option("--name", options.name, "What to call the score").value_name("NAME");
  command.option("--min-count", options.min_count, "Leave out words that the texts use less often")
      .value_name("N");
  command.option("--max-words", options.max_words, "Score only this many of the commonest words. 0 takes all")
      .value_name("N");
  command
      .option("--neighbours,--neighbors", options.neighbours,
              "For the walk: the nearest words that each is joined to")
      .value_name("N");
  command.option("--beta", options.beta, "For the walk: the chance of going on at each step").value_name("P");
  command.option("--runs", options.runs, "How many times the seeds are resampled").value_name("N");
  command.option("--seed", options.seed, "Starts those draws").value_name("N");
  command.option("--model", options.model, "Another model's folder").value_name("DIR");
  add_text_options(command, options);
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] {
    // A seed may be a word or a file.
    check_output_path(options.positive, output.path);
    check_output_path(options.negative, output.path);
    print(with_progress(induce_lexicon, options, output, plot), output, plot);
  });
}

}  // namespace connote::cli
