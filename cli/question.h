#pragma once

#include <filesystem>

#include "command.h"
#include "connote/study.h"

namespace connote::cli {

// Gives a command the argument STUDY. Call it before adding any other positional argument.
std::filesystem::path& add_study_argument(Command& command);

// Gives a command --where and --mentioning.
void add_filters(Command& command, Filters& filters);

}  // namespace connote::cli
