#pragma once

#include "command.h"
#include "connote/texts.h"

namespace connote::cli {

// Gives a command INPUT..., which is files or a study, the flags that name columns, the filters, and --about,
// --group, --type, --unnamed and --around.
void add_texts(Command& command, Texts& texts);

// The same without INPUT..., for a command that fills `inputs` from an option of its own.
void add_text_options(Command& command, Texts& texts);

}  // namespace connote::cli
