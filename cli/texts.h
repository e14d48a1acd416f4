#pragma once

#include <utility>

#include "command.h"
#include "connote/table.h"
#include "connote/texts.h"
#include "progress_bar.h"

namespace connote::cli {

// Gives a command INPUT..., which is files or a study, the flags that name columns, the filters, and --about,
// --group, --type, --unnamed and --around.
void add_texts(Command& command, Texts& texts);

// The same without INPUT..., for a command that fills `inputs` from an option of its own.
void add_text_options(Command& command, Texts& texts);

// Runs a command on its texts, of which its output and its chart are never one.
template <typename Options>
Table with_progress(Table (*run)(const Options&), Options options, const OutputOptions& output,
                    const std::filesystem::path& plot = {}) {
  options.read.exclude.insert(options.read.exclude.end(), {output.path, plot});
  if (caller() != nullptr && options.inputs.size() == 1 && options.read.meta.empty())
    options.study = caller()->held(options.inputs[0]);
  return with_bar(run, std::move(options));
}

}  // namespace connote::cli
