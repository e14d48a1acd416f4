#pragma once

#include <string>
#include <vector>

#include "command.h"
#include "connote/boilerplate.h"
#include "connote/input.h"

namespace connote::cli {

// Gives a command INPUT..., --meta, --date-order and the flags that name columns.
void add_input_options(Command& command, std::vector<std::string>& inputs, ReadOptions& options);

// The same without INPUT....
void add_read_options(Command& command, ReadOptions& options);

void add_boilerplate_patterns(Command& command, BoilerplateOptions& options);

}  // namespace connote::cli
