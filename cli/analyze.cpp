#include "connote/analyze.h"

#include <arrow/scalar.h>
#include <arrow/table.h>
#include <fmt/format.h>

#include <cstdlib>

#include "commands.h"
#include "connote/people.h"
#include "input.h"
#include "output.h"
#include "progress_bar.h"

namespace connote::cli {
namespace {

// As a shell needs it typed.
std::string quoted(const std::string& word) {
  if (word.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-") ==
      std::string::npos)
    return word;
  std::string typed = "'";
  for (const char letter : word) typed += letter == '\'' ? "'\\''" : std::string(1, letter);
  return typed + "'";
}

void suggest(const std::filesystem::path& study, const Table& leading) {
  if (leading.data->num_rows() == 0) return;
  const auto first = [&](const char* name) {
    const auto column = leading.data->GetColumnByName(name);
    const auto cell = column ? *column->GetScalar(0) : nullptr;
    return cell && cell->is_valid ? cell->ToString() : "";
  };
  // Where each work has its own cast, a name may stand for several people.
  const std::string person = first(first("work").empty() ? "entity" : "entity_id");
  // The launcher of a checkout says how it was called.
  const char* launcher = std::getenv("CONNOTE_LAUNCHER");
  tell(
      fmt::format("\nScores run from -1 to 1, with their 95% interval and the count behind them. Try next:\n"
                  "  {0} people {1} --sort power\n"
                  "  {0} evidence {1} {2} --top 5\n"
                  "  {0} compare {1} --group gender\n"
                  "  {0} export {1} events -o events.csv",
                  quoted(launcher ? launcher : "connote"), quoted(study.string()), quoted(person)));
}

PartAnalysis analyze_with_progress(AnalyzeOptions options, const std::optional<std::string>& part) {
  ProgressBar bar;
  options.on_progress = [&](const Progress& progress) { bar.show(progress); };
  if (part) return analyze_part(options, parse_part(*part));
  Analysis whole = analyze(options);
  return {std::move(whole.study), std::move(whole.notes)};
}

}  // namespace

void add_analyze(Command& program) {
  Command command = program.subcommand(
      "analyze", "Analyse documents into a study, or resume one",
      {"connote analyze articles.csv -o study", "connote analyze scripts/ --meta years.csv -o films",
       "connote analyze articles/ -o study --shard $SLURM_ARRAY_TASK_ID/16"});
  auto& options = command.hold<AnalyzeOptions>();
  command.option("-o,--output", options.study, "The study's folder").required().value_name("STUDY");
  add_input_options(command, options.inputs, options.read);
  command.choice("--cast", options.cast, {kCastScopeNames.begin(), kCastScopeNames.end()},
                 "Whether names join across the corpus or only within a work. auto is work for scripts, "
                 "books and long texts");
  command.choice("--roles", options.roles, {kRolesNames.begin(), kRolesNames.end()},
                 "What finds agents and patients");
  command.choice("--method", options.method, {kMethodNames.begin(), kMethodNames.end()},
                 "paper follows Field et al. as published");
  command.flag("--keep-duplicates", options.keep_duplicates, "Count every copy of a text");
  command.flag("--keep-non-english", options.keep_non_english, "Analyse text in other languages too");
  command.flag("--add", options.add, "Add the new documents to a finished study");
  command.flag("--keep-boilerplate", options.boilerplate.keep,
               "Analyse credits, bylines, appeals, links and repeated notices too");
  add_boilerplate_patterns(command, options.boilerplate);
  command.option("--model", options.model, "Another model's folder").value_name("DIR");
  command.option("--threads", options.threads, "By default one for each core").value_name("N").range(1, 1024);
  auto& part = command.hold<std::optional<std::string>>();
  command
      .option("--shard", part, "Do only part I of N, as one task of a job array. I counts from 0 or from 1")
      .value_name("I/N");
  command.run([&] {
    const PartAnalysis analysis = analyze_with_progress(options, part);
    tell(analysis.notes);
    if (!analysis.study || caller() != nullptr) return;
    tell("");
    PeopleOptions leading = {.top = 10};
    leading.scoring.dimensions = {"sentiment", "power", "agency"};
    const Table table = people(*analysis.study, leading);
    print(table, {.format = TableFormat::aligned});
    suggest(options.study, table);
  });
}

}  // namespace connote::cli
