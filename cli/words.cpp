#include "connote/words.h"

#include "commands.h"
#include "output.h"
#include "texts.h"

namespace connote::cli {
namespace {

void add_contrast(Command& words) {
  Command command = words.subcommand(
      "contrast", "Find the words that set two groups of text apart",
      {"connote words contrast articles.csv --by outlet --first Vox --second Reuters",
       "connote words contrast ours.txt theirs.txt --background news/",
       "connote words contrast study --by gender --first female --second male --around descriptors"});
  auto& options = command.hold<ContrastOptions>();
  command.option("--by", options.by, "The column whose values make the groups").value_name("COLUMN");
  command.option("--first", options.first, "A value of ⟨by⟩ in the first group. May be repeated")
      .value_name("VALUE");
  command.option("--second", options.second, "The same for the second. By default all other values")
      .value_name("VALUE");
  command.option("--split", options.split, "Contrast from this day on with before it").value_name("DATE");
  command.option("--against", options.against, "Contrast the inputs with these files or this study")
      .value_name("INPUT");
  command
      .option("--background", options.background,
              "Files or a study whose counts are the prior. By default both groups pooled")
      .value_name("INPUT");
  command
      .option("--prior-size", options.prior_size,
              "How many words the prior is worth. By default as many as it has")
      .value_name("N");
  command.option("--top", options.top, "How many words for each group; 0 gives all").value_name("N");
  command.option("--min-documents", options.min_documents, "Show only words that this many documents use")
      .value_name("N");
  command.choice("--rank", options.rank, {"z_documents", "z"}, "The order. One text or person can decide z");
  command.option("--phrases", options.phrases, "Also count phrases of up to N words").value_name("N");
  add_texts(command, options);
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(with_progress(contrast_words, options, output, plot), output, plot); });
}

void add_potts(Command& words) {
  Command command =
      words.subcommand("potts", "Show how words are spread over ratings, as in Potts diagrams",
                       {"connote words potts reviews.csv --rating stars --word good,great,terrible",
                        "connote words potts reviews.csv --rating stars --top 20"});
  auto& options = command.hold<PottsOptions>();
  command.option("--rating,--by", options.rating, "The column with each document's rating")
      .required()
      .value_name("COLUMN");
  command.option("--word,--words", options.words, "Words or phrases, which may end in *")
      .value_name("WORD")
      .comma_separated();
  command
      .option("--top", options.top, "Without ⟨word⟩, take the N that depend most on the rating; 0 takes all")
      .value_name("N");
  add_texts(command, options);
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(with_progress(potts_scores, options, output, plot), output, plot); });
}

}  // namespace

void add_words(Command& program) {
  Command words = program.subcommand("words", "Compare the words of groups, periods or ratings");
  add_contrast(words);
  add_potts(words);
}

}  // namespace connote::cli
