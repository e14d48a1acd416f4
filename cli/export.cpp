#include "connote/export.h"

#include <strings.h>

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {

void add_export(Command& program) {
  Command command =
      program.subcommand("export", "Write one of a study's tables, with identities resolved",
                         {"connote export study events -o events.parquet", "connote export study columns"});
  auto& study = add_study_argument(command);
  auto& options = command.hold<ExportOptions>();
  command
      .option("TABLE", options.table,
              "documents, skipped, boilerplate, sentences, tokens, mentions, events, entities, quotes or "
              "descriptors; "
              "columns says what each column means")
      .required();
  add_filters(command, options.filters);
  add_method(command, options.method);
  auto& output = add_output_options(command);
  command.run([&] {
    if (goes_to_caller(output.path)) {
      return export_table(open_study(study), options, [program = caller()](const Table& part) {
        program->take(part);
        for (const std::string& note : part.notes) program->tell(note);
      });
    }
    if (strcasecmp(options.table.c_str(), "documents") == 0) output.indexed_column = "text";
    TableWriter writer(output);
    export_table(open_study(study), options, [&](const Table& part) { writer.write(part); });
    tell(writer.finish());
  });
}

}  // namespace connote::cli
