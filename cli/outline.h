#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connote::cli {

// What completion and the Python package need to know of an option or a positional argument.
struct OptionOutline {
  // "--output", or "STUDY" for a positional argument.
  std::string name;
  // "-o" and "--output". A positional argument has none.
  std::vector<std::string> names;
  std::string help;
  // flag, integer, number, text or path.
  std::string_view kind;
  // What --help calls the value: "FILE".
  std::string value_name;
  std::vector<std::string> choices;
  // The default, if --help shows one.
  std::string preset;
  bool required = false;
  bool repeated = false;
};

struct CommandOutline {
  std::string name;
  std::string summary;
  std::vector<OptionOutline> options;
  std::vector<OptionOutline> arguments;
  std::vector<CommandOutline> subcommands;
};

}  // namespace connote::cli
