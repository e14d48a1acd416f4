#include "connote/validate.h"

#include "commands.h"
#include "connote/error.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_validate(Command& program) {
  Command command =
      program.subcommand("validate", "Draw a blind sample to code by hand, or report on the codes",
                         {"connote validate study --size 200 -o sheet.csv",
                          "connote validate study --codes ann.csv --codes bo.xlsx"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<ValidateOptions>();
  add_filters(command, options.filters);
  command.option("--size", options.size, "The events in the sample").value_name("N").range(1, 1e6);
  command.option("--seed", options.seed, "The same seed draws the same sample").value_name("N");
  auto& sheets = command.hold<std::vector<std::filesystem::path>>();
  command.option("--codes", sheets, "A filled-in sheet. Give it once for each coder").value_name("FILE");
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] {
    if (sheets.empty() && !plot.empty())
      throw InputError("A blank sheet has no chart. ⟨plot⟩ goes with ⟨codes⟩.");
    // A sheet that is there may hold hours of coding.
    if (sheets.empty() && is_regular_file(output.path) && file_size(output.path) > 0) {
      throw InputError(output.path.string() + " exists and may hold codes. Name another file, or delete it.");
    }
    if (!sheets.empty()) return print(validation_report(open_study(study), sheets, options), output, plot);
    if (!output.format && output.path.extension() == ".csv") output.format = TableFormat::spreadsheet;
    print(validation_sheet(open_study(study), options), output);
  });
}

}  // namespace connote::cli
