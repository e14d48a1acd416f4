#include "connote/lexicon.h"

#include "commands.h"
#include "output.h"
#include "question.h"
#include "texts.h"

namespace connote::cli {
namespace {

void add_list(Command& lexicon) {
  Command command = lexicon.subcommand(
      "list", "List the published lexicons, their terms and where to get them", {"connote lexicon list"});
  auto& output = add_output_options(command);
  command.run([&] { print(list_lexicons(), output); });
}

void add_get(Command& lexicon) {
  Command command = lexicon.subcommand("get", "Fetch a lexicon from its authors, to use by its name",
                                       {"connote lexicon get vader"});
  auto& options = command.hold<GetLexiconOptions>();
  command.option("NAME", options.name, "One that `connote lexicon list` shows").required();
  command.option("--mirror", options.mirror, "An address that serves the files of raw.githubusercontent.com")
      .value_name("URL");
  command.run([&] { print(get_lexicon(options), {}); });
}

void add_matching_options(Command& command, LexiconScoreOptions& options) {
  command
      .option("-l,--lexicon", options.lexicons,
              "A lexicon's file, or the name of a fetched one. May be repeated. By default the model rates "
              "valence, arousal and dominance")
      .value_name("FILE");
  command.option("--category", options.categories, "Only these categories")
      .value_name("NAME")
      .comma_separated();
  command.choice("--emotions", options.emotions, {kEmotionsNames.begin(), kEmotionsNames.end()},
                 "Gather the categories into Ekman's six emotions, or Plutchik's eight and their opposites");
  command.choice("--negation", options.negation, {kNegationNames.begin(), kNegationNames.end()},
                 "After \"not\", reverse turns sentiment round and drop leaves it out. By default reverse, "
                 "but ignore for LIWC");
  command.flag("--inflect", options.inflect, "Let each entry match its plural and verb forms too");
  command.flag("--keep-names", options.keep_names, "Count an entry also where it is a name, as in Trump");
  command.option("--except", options.except, "Leave out these entries").value_name("WORD").comma_separated();
  command.option("--model", options.model, "The model folder whose heads rate words without a lexicon")
      .value_name("DIR");
}

void add_score(Command& lexicon) {
  Command command = lexicon.subcommand(
      "score", "Score documents, sentences or people by a lexicon",
      {"connote lexicon score reviews.csv --lexicon vader",
       "connote lexicon score articles/ --lexicon EmoLex.txt --emotions plutchik --by outlet",
       "connote lexicon score study --lexicon mfd.dic --about 'Ann Lee' --per match"});
  auto& options = command.hold<LexiconScoreOptions>();
  add_matching_options(command, options);
  command.choice("--per", options.per, {kScoreUnitNames.begin(), kScoreUnitNames.end()},
                 "What a row is. By default person with ⟨about⟩ or ⟨group⟩, group with ⟨by⟩, else document");
  add_by(command, options.by, "Split the rows by columns, such as outlet or outlet,year");
  add_weight(command, options.weight);
  command
      .option("--threshold", options.threshold,
              "Label a text only if one weight is over this many times the other")
      .value_name("RATIO");
  command
      .option("--neutral", options.neutral,
              "The rating between positive and negative, if the lexicon does not show it")
      .value_name("RATING");
  command.flag("--show-words", options.show_words, "Add the matched words of each document or sentence");
  add_top(command, options.top);
  add_texts(command, options);
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] { print(with_progress(score_lexicon, options, output, plot), output, plot); });
}

}  // namespace

void add_lexicon(Command& program) {
  Command lexicon = program.subcommand("lexicon", "Get, apply and build lexicons of sentiment and affect");
  add_list(lexicon);
  add_get(lexicon);
  add_score(lexicon);
  add_induce(lexicon);
  add_adjudicate(lexicon);
}

}  // namespace connote::cli
