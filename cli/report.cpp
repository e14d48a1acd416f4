#include "connote/report.h"

#include "commands.h"
#include "connote/error.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_report(Command& program) {
  Command command = program.subcommand(
      "report", "Write one HTML file of findings, charts and their sentences, which opens offline",
      {"connote report study -o report.html",
       "connote report study --where outlet=Vox --title 'People in Vox' --no-text -o vox.html"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<ReportOptions>();
  auto& path = command.hold<std::filesystem::path>();
  command.option("-o,--output", path, "The HTML file. By default standard output, unless that is a terminal")
      .value_name("FILE");
  command.option("--title", options.title, "The heading. By default the name of the work or study")
      .value_name("TEXT");
  add_filters(command, options.filters);
  add_top(command, options.top);
  command
      .option("--by", options.by, "The column of documents that splits each person's scores, if not outlet")
      .value_name("COLUMN");
  command.flag("--no-text", options.no_text, "Leave out all sentences and headlines, for copyrighted text");
  add_method(command, options.method);
  command.run([&] {
    if (goes_to_terminal(path) || goes_to_caller(path))
      throw InputError("Name the file, as in ⟨output report.html⟩.");
    write_report(open_study(study), path, options);
    if (!path.empty() && path != "-") tell("Wrote " + path.string() + ". Open it in a browser.");
  });
}

}  // namespace connote::cli
