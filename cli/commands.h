#pragma once

#include "command.h"

namespace connote::cli {

// Each is defined in the file of its name, and listed in main.cpp:
//
//   void add_thing(Command& program) {
//     Command command = program.subcommand("thing", "What it does", {"connote thing study"});
//     auto& options = command.hold<ThingOptions>();
//     command.option("--top", options.top, "How many rows");
//     auto& output = add_output_options(command);
//     command.run([&] { print(thing(options), output); });
//   }
void add_collect(Command& program);
void add_extract(Command& program);
void add_frames(Command& program);
void add_actions(Command& program);
void add_glmm(Command& program);

}  // namespace connote::cli
