#include "connote/glmm.h"

#include "caller.h"
#include "commands.h"
#include "output.h"

namespace connote::cli {

void add_glmm(Command& program) {
  Command command = program.subcommand(
      "glmm", "Fit a Poisson mixed model to a table of counts",
      {"connote glmm counts.csv 'count ~ gender + offset(log(exposure)) + (1|verb) + (1|verb:gender)'",
       "connote glmm counts.csv 'count ~ verb*gender + year + (1|mm(genre))'"});
  auto& options = command.hold<GlmmOptions>();
  command.option("TABLE", options.table, "CSV, TSV, JSON Lines, Parquet or xlsx").required();
  command.option("FORMULA", options.formula, "The model in lme4's syntax, in quotes").required();
  auto& output = add_output_options(command);
  auto& plot = add_plot_option(command);
  command.run([&] {
    if (caller() != nullptr) options.on_step = [] { caller()->show_progress(""); };
    print(glmm(options), output, plot);
  });
}

}  // namespace connote::cli
