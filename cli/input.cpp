#include "input.h"

namespace connote::cli {

void add_input_options(Command& command, std::vector<std::string>& inputs, ReadOptions& options) {
  command
      .option("INPUT", inputs,
              "Tables, documents, pages or screenplays: files, folders, or - for standard input")
      .required();
  add_read_options(command, options);
}

void add_read_options(Command& command, ReadOptions& options) {
  command.option("--text-column", options.text_column, "The column that holds the text").value_name("NAME");
  command.option("--id-column", options.id_column, "The column that holds the id").value_name("NAME");
  command.option("--date-column", options.date_column, "The column that holds the date").value_name("NAME");
  command.option("--outlet-column", options.outlet_column, "The column that holds the outlet")
      .value_name("NAME");
  command.choice("--date-order", options.date_order, {kDateOrderNames.begin(), kDateOrderNames.end()},
                 "How to read 01/02/2024");
  command.option("--meta", options.meta, "A table of more metadata, joined by id, file name or URL")
      .value_name("FILE");
}

void add_boilerplate_patterns(Command& command, BoilerplateOptions& options) {
  command
      .option("--boilerplate", options.patterns,
              "Also leave out each sentence that matches this regular expression. May be repeated")
      .value_name("PATTERN");
}

}  // namespace connote::cli
