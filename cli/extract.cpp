#include "connote/extract.h"

#include "commands.h"
#include "input.h"
#include "output.h"

namespace connote::cli {

void add_extract(Command& program) {
  Command command =
      program.subcommand("extract", "Show the text and metadata that analyze would read, as JSON Lines",
                         {"connote extract pages/ -o articles.jsonl", "connote extract script.pdf --lines"});
  auto& options = command.hold<ExtractOptions>();
  add_input_options(command, options.inputs, options.read);
  command.flag("--lines", options.lines,
               "Show a script or transcript as a table of its lines and their tags");
  command.flag("--list-boilerplate", options.list_boilerplate,
               "Show the passages that analyze would leave out");
  add_boilerplate_patterns(command, options.boilerplate);
  auto& output = add_output_options(command);
  command.run([&] {
    if (goes_to_caller(output.path)) return print(extract(options), output);
    tell(extract(options, output));
  });
}

}  // namespace connote::cli
